import type { AnyStateMachine } from "xstate";
import { type Play, viewOf } from "../../events/play/play.js";
import type { BoardStyle } from "../../games/common/board-style.js";
import { type Advice, argumentLines } from "../../games/contract/coach.js";
import type { GameTypes, View } from "../../games/contract/types.js";
import type { sessionMachine } from "../../machines/session/index.js";
import { notice, print } from "../terminal/output.js";
import { boardStyleFor, type Style, tinted } from "../terminal/style.js";
import { showScreen } from "./dialogue.js";

/** What the typed view needs to know of a game. */
export interface TypedKit<T extends GameTypes = GameTypes> {
  readonly prompts: AnyStateMachine;
  readonly drawBoard: (view: T["view"], styles?: BoardStyle) => string;
  /** Anything that is shown before the advice's own words. */
  readonly drawAdvice?: (view: T["view"], advice: Advice, styles: BoardStyle) => string;
  readonly glyphStyle: (glyph: string) => Style;
  /** What is said when the game is won or lost. */
  readonly ending: (play: Play<T>) => string;
  readonly asksInitials: boolean;
}

export const boardText = (kit: TypedKit, view: View): string => kit.drawBoard(view, boardStyleFor(kit.glyphStyle));

export const endingOf = (kit: TypedKit, play: Play): string =>
  play.status === "gave-up" ? "Quitter." : kit.ending(play);

/** A session as the typed screens show it. */
export const typedSession = (session: typeof sessionMachine, kit: TypedKit, farewell: (play: Play) => string[]) =>
  session.provide({
    actors: { prompts: kit.prompts },
    // A typed hint gives its whole reason at once.
    guards: { beginsWithNudge: () => false },
    actions: {
      showBoard: (_, { play }) => showScreen(`${boardText(kit, viewOf(play))}\n`),
      showAdvice(_, { play, advice }) {
        const picture = kit.drawAdvice?.(viewOf(play), advice, boardStyleFor(kit.glyphStyle)) ?? "";
        print(`${picture}${argumentLines(advice).join("\n")}\n`);
      },
      announce: (_, { play }) => print(`${tinted(endingOf(kit, play), ["bold"])}\n`),
      finish(_, { play }) {
        for (const line of farewell(play)) notice(line);
      },
    },
  });
