import type { AnyActorRef } from "xstate";
import { clamp, memoized } from "../../games/common/lists.js";
import { span } from "../../games/contract/terminal.js";
import type { Page } from "../../machines/screen.js";
import { indented, wrapped } from "./frame.js";
import { WHEEL_ROWS } from "./pane.js";
import type { Screen, Surroundings } from "./screen.js";

const MOST_WIDTH = 100;

/** The first line of a text that is in sight. */
const scrollOf = memoized((_owner: object) => ({ top: 0 }));

/** Text that scrolls, until its actor is told to `close`. It stays where it is for as long as it has the same `owner`. */
export function pageScreen(actor: AnyActorRef, owner: object, { title, lines }: Page, { area }: Surroundings): Screen {
  const width = Math.min(area.width - 2, MOST_WIDTH);
  const rows = wrapped(
    lines.map((line) => span(line)),
    width,
  );
  const shown = Math.max(area.height - 2, 1);
  const within = (top: number) => clamp(top, 0, Math.max(rows.length - shown, 0));
  const top = within(scrollOf(owner).top);
  function scroll(by: number): void {
    scrollOf(owner).top = within(top + by);
  }
  return {
    bindings: [
      {
        keys: ["down", "j", "up", "k"],
        label: "↑↓",
        word: "scroll",
        help: "",
        run: (key) => scroll(["down", "j"].includes(key) ? 1 : -1),
      },
      { keys: ["pagedown", "space", "pageup"], help: "", run: (key) => scroll(key === "pageup" ? -shown : shown) },
      {
        keys: ["escape", "enter", "q", "?", "e"],
        label: "esc",
        word: "close",
        help: "",
        run: () => actor.send({ type: "close" }),
      },
    ],
    mouse: ({ action }) => action.startsWith("wheel") && scroll(action === "wheel-down" ? WHEEL_ROWS : -WHEEL_ROWS),
    draw() {
      const place = rows.length > shown ? `  ${top + 1}-${top + shown} of ${rows.length}` : "";
      return indented(
        [[span(title, "bold"), span(place, "dim")], [], ...rows.slice(top, top + shown)],
        (area.width - width) >> 1,
      );
    },
  };
}
