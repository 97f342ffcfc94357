import { clamp } from "../../games/common/lists.js";
import type { Area } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import type { Page } from "../../machines/screen.js";
import { indented, wrapped } from "./frame.js";
import { WHEEL_ROWS } from "./pane.js";
import type { Screen } from "./screen.js";

const MOST_WIDTH = 100;

/** An actor that knows the first line in sight. */
interface Reader {
  getSnapshot(): { context: { top: number } };
  send(event: { type: "scroll"; top: number } | { type: "close" }): void;
}

/** Text that scrolls, until it is closed. */
export function pageScreen(root: Reader, { title, lines }: Page, area: Area): Screen {
  const width = Math.min(area.width - 2, MOST_WIDTH);
  const rows = wrapped(
    lines.map((line) => span(line)),
    width,
  );
  const shown = Math.max(area.height - 2, 1);
  const within = (top: number) => clamp(top, 0, Math.max(rows.length - shown, 0));
  const top = within(root.getSnapshot().context.top);
  const scroll = (by: number) => root.send({ type: "scroll", top: within(top + by) });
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
        run: () => root.send({ type: "close" }),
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
