import type { ComponentChildren } from "preact";
import type { Control } from "../protocol";
import { useSession } from "../session";

/** The names whose conditions hold, as a `class` attribute. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

interface Props {
  control: Control;
  kind?: "button" | "card" | "move";
  children?: ComponentChildren;
}

/** A link if the control leads to an address, and otherwise a button. */
export function ControlView({ control, kind = "button", children }: Props) {
  const session = useSession();
  const { label, action, icon } = control;
  const isArrow = icon === "previous" || icon === "next";
  const look = classes({ [kind]: true, primary: control.isPrimary, faint: control.isFaint, [`to-${icon}`]: isArrow });
  const content = children ?? (isArrow ? <Icon name="back" /> : label);
  if (action.verb === "go") {
    return (
      <a class={look} href={`#/${action.key}`}>
        {content}
      </a>
    );
  }
  const press = () => {
    if (control.isDisabled) return;
    if (control.confirmation) session.confirming.value = control;
    else session.act(action);
  };
  // It is not `disabled`, which would throw the keyboard's focus off it.
  return (
    <button
      class={look}
      aria-label={isArrow ? label : undefined}
      aria-disabled={control.isDisabled}
      aria-current={control.isCurrent}
      data-returns={(action.verb === "cancel" && control.isPrimary) || undefined}
      onClick={press}
    >
      {content}
    </button>
  );
}

export function Buttons({ controls }: { controls: Control[] }) {
  return (
    <div class="buttons">
      {controls.map((control) => (
        <ControlView key={control.label} control={control} />
      ))}
    </div>
  );
}

const icons = {
  back: "M15 5l-7 7 7 7",
  home: "M4 11l8-7 8 7M6.5 9.5V20h11V9.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  arrow: "M4 12h15M13 6l6 6-6 6",

  flag: "M6 21V4h12l-3 4 3 4H6",
};

export function Icon({ name }: { name: keyof typeof icons }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}
