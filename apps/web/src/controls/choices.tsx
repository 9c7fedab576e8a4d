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

/** A few options, each one click away. An option with a `sign` shows that in place of its name. */
export function Segments<Value>(
  props: ChoiceProps<Value> & { sign?: (option: Value) => string | undefined },
): JSX.Element {
  const { label, value, options, name = String, sign, onChange } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          {...(sign?.(option) && { "aria-label": name(option), title: name(option) })}
          onClick={() => option === value || onChange(option)}
        >
          {sign?.(option) ?? name(option)}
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

export function TextField({
  label,
  value,
  onChange,
}: Pick<ChoiceProps<string>, "label" | "value" | "onChange">): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
