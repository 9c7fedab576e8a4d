import type { JSX } from "preact";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly name?: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** `placeholder` shows while the value is none of the options. */
export function Select<Value>(props: ChoiceProps<Value> & { placeholder?: string }): JSX.Element {
  const { label, value, options, name = String, onChange, placeholder } = props;
  const chosen = options.includes(value);
  return (
    <select
      aria-label={label}
      value={chosen ? String(value) : ""}
      onChange={({ currentTarget }) =>
        onChange(options.find((option) => String(option) === currentTarget.value)!)
      }
    >
      {placeholder && (
        <option value="" disabled hidden>
          {placeholder}
        </option>
      )}
      {options.map((option) => (
        <option key={option} value={String(option)}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}

/** A few options, each one click away. */
export function Segments<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, name = String, onChange } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => option === value || onChange(option)}
        >
          {name(option)}
        </button>
      ))}
    </fieldset>
  );
}

export function Switch(
  props: Pick<ChoiceProps<boolean>, "label" | "value" | "onChange">,
): JSX.Element {
  return (
    <label class="field switch">
      <span>{props.label}</span>
      <input
        type="checkbox"
        checked={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
    </label>
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
