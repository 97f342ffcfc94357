import { type Command, isRefusal, type Refusal } from "../games/game.js";
import { type Grid, range } from "../games/grid.js";
import { depthOf, type Play, withDraft } from "./play.js";
import type { Fact, GameEvent } from "./schema.js";

/** Something that a player does: a command for the game to decide on, or a fact that needs no deciding. */
export type Deed = { readonly command: Command } | { readonly fact: Fact };

export interface Outcome {
  readonly play: Play;
  readonly events: readonly GameEvent[];
  /** Why nothing happened, if nothing did. */
  readonly refused?: string;
}

function eventOf({ game }: Play, board: Grid, deed: Deed, ms: number): GameEvent | Refusal {
  if ("fact" in deed) return { ...deed.fact, ms };
  const move = game.rules.decide(board, deed.command);
  return isRefusal(move) ? move : { type: "moved", ms, move };
}

/** Turns deeds into events and reduces them. It passes over a refused one, such as an uncover that a spread got to first. */
export function carryOut(from: Play, deeds: readonly Deed[], ms: number): Outcome {
  const events: GameEvent[] = [];
  let refused: string | undefined;
  const play = withDraft(from, (take, board) => {
    for (const deed of deeds) {
      const event = eventOf(from, board, deed, ms);
      refused = (isRefusal(event) ? event : take(event))?.refused;
      if (!refused) events.push(event as GameEvent);
    }
  });
  return { play, events, refused: events.length === 0 ? refused : undefined };
}

/** Going back is a run of ordinary undos, or of redos if the bookmark was undone past. */
export function returnToBookmark(play: Play): Deed[] {
  const distance = depthOf(play) - (play.bookmark ?? 0);
  return range(Math.abs(distance)).map(() => ({ fact: { type: distance > 0 ? "undone" : "redone" } }));
}
