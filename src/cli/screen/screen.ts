import type { AnyActorRef } from "xstate";
import type { Action } from "../../app/pages/page.js";
import type { Area, Row } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import type { Page } from "../../machines/screen.js";
import { rowWidth } from "./frame.js";
import type { Mouse } from "./input.js";
import type { BoardPane } from "./pane.js";

export interface Binding {
  readonly keys: readonly string[];
  /** A word for the footer, if it belongs there, and a line for the help. */
  readonly word?: string;
  readonly help: string;
  /** How the keys are shown, if not by their names. */
  readonly label?: string;
  run(key: string): void;
}

/** What the full screen shows for one snapshot. It draws that and sends events; it holds no rule and no flow. */
export interface Screen {
  /** Of two bindings for a key, the first counts. */
  readonly bindings: readonly Binding[];
  draw(): Row[];
  mouse?(mouse: Mouse): void;
  /** A screen that takes text gets every printable key that is not bound, and whatever is pasted. */
  type?(text: string): void;
  /** More paragraphs for the help. */
  readonly notes?: readonly string[];
}

export interface Surroundings {
  readonly hasColour: boolean;
  /** The room that a screen has to draw in. */
  readonly area: Area;
  /** The pane of a board, which is the same for the same `owner`. A new one has its cursor at `cursor`. */
  readonly paneOf: (owner: object | string, cursor: number) => BoardPane;
  /** Lays a page of text over the screen. */
  readonly read: (page: Page) => void;
}

const KEY_LABELS: Record<string, string> = { escape: "esc", left: "←", right: "→" };

export const bindingOf =
  (actor: AnyActorRef, cursor?: () => number) =>
  ({ name, keys, help, event, needsCell, isMain }: Action): Binding => ({
    keys,
    help,
    word: isMain ? name : undefined,
    label: KEY_LABELS[keys[0]] && keys.map((key) => KEY_LABELS[key] ?? key).join(" "),
    run: () => actor.send(needsCell ? { ...event, cell: cursor?.() } : event),
  });

/** The key that lays all of a page's words over the screen. */
export const readingKey = ({ read }: Surroundings, title: string, lines: readonly string[] | undefined): Binding => ({
  keys: ["e"],
  help: "read all of the words",
  run: () => lines && read({ title, lines }),
});

const labelOf = ({ label, keys }: Binding) => label ?? keys.join(" ");

/** As many of the keys as fit. The last two, which are the way out and the help, go last. */
export function footerOf(bindings: readonly Binding[], width: number): Row {
  const items = bindings.flatMap((binding) =>
    binding.word ? [[span(` ${binding.label ?? binding.keys[0]}`, "bold"), span(` ${binding.word} `, "dim")]] : [],
  );
  while (items.length > 1 && rowWidth(items.flat()) > width) items.splice(Math.max(items.length - 3, 0), 1);
  return [gap((width - rowWidth(items.flat())) >> 1), ...items.flat()];
}

export function helpOf({ bindings, notes = [] }: Screen): Page {
  const width = Math.max(...bindings.map((binding) => labelOf(binding).length));
  const keys = bindings.map((binding) => `${labelOf(binding).padEnd(width)}  ${binding.help}`);
  return notes.length > 0
    ? { title: "Rules and keys", lines: [...notes, "", "Keys", ...keys] }
    : { title: "Keys", lines: keys };
}
