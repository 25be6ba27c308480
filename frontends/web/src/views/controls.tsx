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
  const look = classes({ [kind]: true, primary: control.primary, faint: control.faint });
  const content = children ?? control.label;
  if ("route" in control) {
    return (
      <a class={look} href={`#/${encodeURI(control.route)}`}>
        {content}
      </a>
    );
  }
  const press = () => {
    if (control.disabled) return;
    if (control.confirm) session.confirming.value = control;
    else session.act({ action: control.action, value: control.value });
  };
  // It is not `disabled`, which would throw the keyboard's focus off it.
  return (
    <button class={look} aria-disabled={control.disabled} aria-current={control.current} onClick={press}>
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
  end: "M3 12h13M11 7l5 5-5 5M20 5v14",
  flag: "M6 21V4h12l-3 4 3 4H6",
};

export function Icon({ name }: { name: keyof typeof icons }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}
