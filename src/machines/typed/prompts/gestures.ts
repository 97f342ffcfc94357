import { memoized } from "../../../games/common/lists.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Gesture } from "../../../games/contract/look.js";
import type { View } from "../../../games/contract/types.js";
import type { Wording } from "./one-line.js";
import { oneLinePrompts } from "./one-line.js";
import { sessionWords } from "./words.js";

/** A move is a cell, and then one of a gesture's keys or its word. With neither, it is the first gesture. */
function wordingOf({ game, view }: { readonly game: string; readonly view: View }): Wording {
  const { aids, look } = gameCalled(game);
  const gestures = look.gestures(view);
  const exampleOf = ({ keys }: Gesture) => `${look.labels.cell(view, 0)} ${keys[0]}`;
  const moves = gestures.map((gesture) => `${exampleOf(gesture).padEnd(18)} ${gesture.help}`);
  return {
    prompt: "Cell and key, or (q)uit: ",
    usage: `Type a cell and a key (${exampleOf(gestures[0])}), or undo, redo, help or q.`,
    words: sessionWords(aids, [look.howToPlay(view), ...moves, ...aids].join("\n")),
    moveIn({ text }, viewNow) {
      const [[place, key], now] = [text.trim().split(/\s+/), viewNow()];
      const cell = look.labels.parse(now, place);
      const gesture = look
        .gestures(now)
        .find(({ keys, word }) => key === undefined || [...keys, word].includes(key.toLowerCase()));
      const command = cell === undefined ? undefined : gesture?.command(now, cell);
      return command && { type: "command", command };
    },
  };
}

/** The prompts of a game that has none of its own. */
export const gesturePrompts = oneLinePrompts(
  "gesturePrompts",
  "Turns typed lines into the commands of a game's gestures.",
  memoized(wordingOf),
);
