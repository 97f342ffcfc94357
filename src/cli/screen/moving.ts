import { LEAP, LEAPS, STEPS } from "../../app/pages/cursor.js";
import type { Size } from "../../games/common/grid.js";
import type { Game } from "../../games/contract/game.js";
import type { Command, View } from "../../games/contract/types.js";
import type { BoardPane } from "./pane.js";
import type { Binding } from "./screen.js";

export function movingKeys(pane: Pick<BoardPane, "move">, size: Size): Binding[] {
  const step = (key: string, times: number) => pane.move(size, STEPS[key][0] * times, STEPS[key][1] * times);
  return [
    { keys: Object.keys(STEPS), label: "arrows hjkl", help: "move", run: (key) => step(key, 1) },
    { keys: Object.keys(LEAPS), label: "HJKL", help: `move ${LEAP} cells`, run: (key) => step(LEAPS[key], LEAP) },
  ];
}

/** The keys that move the cursor, and the game's own, which act on its cell. */
export const playingKeys = (
  pane: BoardPane,
  { look }: Game,
  view: View,
  send: (command: Command) => void,
): Binding[] => [
  ...movingKeys(pane, view),
  ...look
    .gestures(view)
    .map(({ keys, word, help, command }) => ({ keys, word, help, run: () => send(command(view, pane.cursor)) })),
];
