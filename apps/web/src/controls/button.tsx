import type { JSX } from "preact";
import { text } from "../preferences.js";
import { Icon, type IconName } from "./icon.js";

interface ButtonProps {
  readonly label: string;
  readonly onClick: () => unknown;
  readonly icon?: IconName;
  /** `bare` shows the icon alone. */
  readonly look?: "primary" | "bare";
  readonly disabled?: boolean;
}

/** A disabled one stays focusable, so that the keyboard's place is not lost when it runs out. */
export function Button({ label, onClick, icon, look, disabled }: ButtonProps): JSX.Element {
  const named = look === "bare" ? { "aria-label": label, title: label } : {};
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
      {...named}
    >
      {icon && <Icon name={icon} />}
      {look !== "bare" && <span>{label}</span>}
    </button>
  );
}

interface StepperProps {
  readonly atStart: boolean;
  readonly atEnd: boolean;
  readonly onStep: (by: 1 | -1) => void;
  readonly onJump: (to: "first" | "last") => void;
}

export function Stepper({ atStart, atEnd, onStep, onJump }: StepperProps): JSX.Element {
  const { first, previous, next, last } = text.value;
  return (
    <div class="stepper">
      <Button
        look="bare"
        icon="first"
        label={first}
        disabled={atStart}
        onClick={() => onJump("first")}
      />
      <Button
        look="bare"
        icon="previous"
        label={previous}
        disabled={atStart}
        onClick={() => onStep(-1)}
      />
      <Button look="bare" icon="next" label={next} disabled={atEnd} onClick={() => onStep(1)} />
      <Button
        look="bare"
        icon="last"
        label={last}
        disabled={atEnd}
        onClick={() => onJump("last")}
      />
    </div>
  );
}
