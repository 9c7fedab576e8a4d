import type { JSX } from "preact";
import { text } from "../preferences.js";

/** Strokes on a grid of 24. */
const PATHS = {
  plus: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  bulb: "M10 21h4M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "m15 6-7 6 7 6",
  next: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  play: "M8 5v14l11-7z",
  pause: "M9 6v12M15 6v12",
  stop: "M7 7h10v10H7z",
  close: "m6 6 12 12M18 6 6 18",
  sliders: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  folder: "M3.5 19V6h6l2 2.5h9V19z",
  clipboard: "M9 5H6v15h12V5h-3M9 3.5h6V7H9z",
  save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  up: "M12 19V6M6 11l6-6 6 6",
  top: "M6 4h12M12 20V9M7 13l5-5 5 5",
  pencil: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  rotate: "M19 4v5h-5M19 9a7.5 7.5 0 1 0 .5 5",
  mirror: "M12 3v18M8 7 3 17h5zM16 7l5 10h-5z",
  graph: "M4 5v14h16M7 14l4-5 3 3 5-6",
};

type IconName = keyof typeof PATHS;

function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly label: string;
  readonly onClick: () => unknown;
  readonly icon?: IconName;
  /** `bare` shows the icon alone. */
  readonly look?: "primary" | "bare";
  readonly disabled?: boolean;
  /** A double click counts as one, for an action that nobody wants twice by accident. */
  readonly once?: boolean;
}

/** A disabled one stays focusable, so that the keyboard's place is not lost when it runs out. */
export function Button({ label, onClick, icon, look, disabled, once }: ButtonProps): JSX.Element {
  const named = look === "bare" ? { "aria-label": label, title: label } : {};
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-disabled={disabled}
      onClick={({ detail }) => disabled || (once && detail > 1) || onClick()}
      {...named}
    >
      {icon && <Icon name={icon} />}
      {look !== "bare" && <span>{label}</span>}
    </button>
  );
}

interface StepperProps {
  /** For the four buttons, where their plain names would not say what they step through. */
  readonly names?: Readonly<Record<"first" | "previous" | "next" | "last", string>>;
  readonly atStart: boolean;
  readonly atEnd: boolean;
  readonly onStep: (by: 1 | -1) => void;
  readonly onJump: (to: "first" | "last") => void;
}

export function Stepper({ names, atStart, atEnd, onStep, onJump }: StepperProps): JSX.Element {
  const { first, previous, next, last } = names ?? text.value;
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
