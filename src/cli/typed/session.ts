import type { AnyStateMachine } from "xstate";
import type { Play } from "../../events/play/play.js";
import { viewOf } from "../../events/play/play.js";
import { argumentLines } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { View } from "../../games/contract/types.js";
import type { SessionInput } from "../../machines/session/context.js";
import type { sessionMachine } from "../../machines/session/index.js";
import { terminalLookOf } from "../terminal/look.js";
import { inTurn, notice, print } from "../terminal/output.js";
import { boardStyleFor, tinted } from "../terminal/style.js";
import { showScreen } from "./dialogue.js";
export function boardText(game: Game, view: View): string {
  const { drawBoard, glyphStyle = () => [] } = terminalLookOf(game);
  return drawBoard(view, boardStyleFor(glyphStyle));
}

export const endingOf = (play: Play): string =>
  play.status === "gave-up" ? "Quitter." : gameOf(play).look.ending(viewOf(play), play.status);

/** A session as the typed screens show it. */
export const typedSession = (
  session: typeof sessionMachine,
  prompts: AnyStateMachine,
  farewell: (left: SessionInput) => string[],
) =>
  session.provide({
    actors: { prompts },
    // A typed hint gives its whole reason at once.
    guards: { beginsWithNudge: () => false },
    actions: {
      showBoard: (_, { play }) => showScreen(`${boardText(gameOf(play), viewOf(play))}\n`),
      showAdvice(_, { play, advice }) {
        const { drawAdvice, glyphStyle = () => [] } = terminalLookOf(gameOf(play));
        const picture = drawAdvice?.(viewOf(play), advice, boardStyleFor(glyphStyle)) ?? "";
        print(`${picture}${argumentLines(advice).join("\n")}\n`);
      },
      announce: (_, { play }) => print(`${tinted(endingOf(play), ["bold"])}\n`),
      // Where the game is saved is known only once it is.
      finish: ({ context }) => inTurn(() => farewell(context).forEach(notice)),
    },
  });
