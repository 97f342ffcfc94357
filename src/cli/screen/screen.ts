import { type Area, type Row, span, widthOf, wrap } from "./frame.js";
import type { Mouse } from "./input.js";

export interface Binding {
  readonly keys: readonly string[];
  /** A word for the footer, if it belongs there, and a line for the help. */
  readonly word?: string;
  readonly help: string;
  /** How the keys are shown, if not by their names. */
  readonly label?: string;
  run(key: string): void;
}

/** One thing that the full screen can show. It draws a snapshot and sends events; it holds no rule. */
export interface Screen {
  bindings(): readonly Binding[];
  draw(area: Area): Row[];
  mouse?(mouse: Mouse): void;
  /** More lines for the help. */
  readonly notes?: readonly string[];
}

/** Lays a page of text over the screen. */
export type ShowPage = (title: string, lines: readonly string[]) => void;

const labelOf = ({ label, keys }: Binding) => label ?? keys.join(" ");

/** As many of the keys as fit. The last, which is the help, is always there. */
export function footerOf(bindings: readonly Binding[], width: number): Row {
  const items = bindings.flatMap((binding) =>
    binding.word ? [[span(` ${binding.label ?? binding.keys[0]}`, "bold"), span(` ${binding.word} `, "dim")]] : [],
  );
  while (items.length > 1 && widthOf(items.flat()) > width) items.splice(Math.max(items.length - 3, 0), 1);
  return items.flat();
}

export function helpOf({ notes = [] }: Screen, bindings: readonly Binding[]): string[] {
  const width = Math.max(...bindings.map((binding) => labelOf(binding).length));
  return [
    ...bindings.map((binding) => `${labelOf(binding).padEnd(width)}  ${binding.help}`),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}

/** Text that scrolls, until it is closed. */
export function pageOf(title: string, lines: readonly string[], close: () => void): Screen {
  let [top, shown] = [0, 1];
  const scroll = (by: number) => {
    top += by;
  };
  return {
    bindings: () => [
      {
        keys: ["down", "j", "up", "k"],
        label: "↑↓",
        word: "scroll",
        help: "",
        run: (key) => scroll(["down", "j"].includes(key) ? 1 : -1),
      },
      { keys: ["pagedown", "space", "pageup"], help: "", run: (key) => scroll(key === "pageup" ? -shown : shown) },
      { keys: ["escape", "enter", "q", "?", "e"], label: "esc", word: "close", help: "", run: close },
    ],
    mouse: ({ action }) => scroll(action === "wheel-down" ? 3 : action === "wheel-up" ? -3 : 0),
    draw({ width, height }) {
      const all = lines.flatMap((line) => wrap(line, width - 2));
      shown = Math.max(height - 2, 1);
      top = Math.max(Math.min(top, all.length - shown), 0);
      const place = all.length > shown ? `  ${top + 1}-${top + shown} of ${all.length}` : "";
      return [
        [span(` ${title}`, "bold"), span(place, "dim")],
        [],
        ...all.slice(top, top + shown).map((line) => [span(` ${line}`)]),
      ];
    },
  };
}
