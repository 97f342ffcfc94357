import type { AnyActorRef } from "xstate";
import { range } from "../../games/common/lists.js";
import type { Area, Row } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import { rowWidth } from "./frame.js";
import type { Screen } from "./screen.js";

/** One row in the middle of an empty screen. */
export const noticeRows = (row: Row, { width, height }: Area): Row[] => [
  ...range(Math.max(height >> 1, 1)).map(() => []),
  [gap((width - rowWidth(row)) >> 1), ...row],
];

/** For a state that makes or reads something, and takes `cancel`. */
export const waitingScreen = (actor: AnyActorRef): Screen => ({
  bindings: [{ keys: ["escape"], label: "esc", word: "stop", help: "stop", run: () => actor.send({ type: "cancel" }) }],
  draw: (area) => noticeRows([span("Thinking...", "bold"), span(" The puzzle is being made ready.")], area),
});
