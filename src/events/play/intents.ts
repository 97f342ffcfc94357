import type { Grid } from "../../games/common/grid.js";
import { range } from "../../games/common/lists.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameOf } from "../../games/contract/define.js";
import type { AnyGame } from "../../games/contract/game.js";
import type { GameTypes } from "../../games/contract/types.js";
import { depthOf } from "../store/undo.js";
import { type AnyPlay, isLostByMarks, type Play, playOn, type Reduced } from "./play.js";
import type { GameEvent, Manner, UntimedEvent } from "./schema.js";

/** What a player does: a command, which the game's rules may refuse, or a fact such as an undo, which skips them. */
export type Intent<T extends GameTypes = GameTypes> =
  ({ readonly command: T["command"] } & Manner) | { readonly fact: UntimedEvent<T> };

export interface CarriedOut<T extends GameTypes = GameTypes> extends Reduced<T> {
  readonly events: readonly GameEvent<T>[];
}

function eventOf({ rules }: AnyGame, board: Grid, intent: Intent, ms: number): GameEvent | Refusal | undefined {
  if ("fact" in intent) return { ...intent.fact, ms };
  const { command, hinted, joined } = intent;
  const move = rules.decide(board, command);
  if (!move || move instanceof Refusal) return move;
  return { type: "moved", ms, move, ...(hinted && { hinted }), ...(joined && { joined }) };
}

/**
 * Moves after the bookmark are only being tried, so filling the grid wrongly must not lose. Hitting a mine still does.
 */
const losesTrial = (play: AnyPlay): boolean => play.bookmark !== undefined && isLostByMarks(play);

const TRIAL_FAILS =
  "That would fill the grid and break a rule, so this line of play fails, or a mark before it is wrong. Return to the bookmark, or accept the marks since.";

/**
 * Turns intents into events, and applies them. `ms` is the time played. A refused intent is skipped, since an earlier
 * one may have done its work, and the refusal is returned only if nothing happened at all.
 */
export function carryOut<T extends GameTypes>(
  from: Play<T>,
  intents: readonly Intent<NoInfer<T>>[],
  ms: number,
): CarriedOut<T> {
  const events: GameEvent[] = [];
  let refusal: Refusal | undefined;
  const play = playOn(from, (take, board) => {
    for (const intent of intents) {
      const event = eventOf(gameOf(from), board, intent, Math.round(ms));
      refusal = event instanceof Refusal ? event : event && take(event);
      if (event && !refusal) events.push(event as GameEvent);
    }
  });
  if (losesTrial(play)) return { play: from, events: [], refused: new Refusal(TRIAL_FAILS) };
  return { play, events, refused: events.length === 0 ? refusal : undefined };
}

/** The undos, or the redos, that lead to a depth of the undo stack, such as the bookmark's. */
export function goingTo(play: Play, depth: number): Intent[] {
  const distance = depthOf(play) - depth;
  return range(Math.abs(distance)).map(() => ({ fact: { type: distance > 0 ? "undone" : "redone" } }));
}
