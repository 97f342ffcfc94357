import type { Grid } from "../games/common/grid.js";
import { refuse } from "../games/common/lines.js";
import { Refusal } from "../games/common/refusal.js";
import { quoted } from "../games/common/words.js";
import type { Advice, Aid } from "../games/contract/coach.js";
import { gameCalled } from "../games/contract/define.js";
import { abilityOf } from "../games/contract/game.js";
import type { Order, Setter } from "../games/contract/setter.js";
import type { Command, Move, Puzzle, View } from "../games/contract/types.js";
import type { Job } from "./work.js";
import { THINKING_TIME_LIMIT_S } from "./work.js";
export const advise: Job<{ game: string; aid: Aid; view: View; changedAt: readonly [number, number][] }, Advice> = (
  { game, aid, view, changedAt },
  { deadlineIn },
) =>
  abilityOf(gameCalled(game), "coach").advise(aid, {
    view,
    changedAt: new Map(changedAt),
    deadline: deadlineIn(THINKING_TIME_LIMIT_S),
  });

export const decide: Job<{ game: string; board: Grid; command: Command }, Move | undefined> = (
  { game, board, command },
  { deadlineIn },
) => {
  const move = gameCalled(game).rules.decide(board, command, deadlineIn(Infinity));
  if (move instanceof Refusal) throw move;
  return move;
};

/** An order may come from an address that was typed. */
function setterFor(game: string, order: Order): Setter {
  const setter = abilityOf(gameCalled(game), "setter");
  const bare = Object.keys(order).find((option) => order[option] === true && !setter.options?.[option]?.isFlag);
  return bare === undefined ? setter : refuse(`${quoted(bare)} needs a value`);
}

export const deal: Job<{ game: string; order: Order; seed: string }, Puzzle> = (
  { game, order, seed },
  { deadlineIn },
) => setterFor(game, order).deal(order, seed, deadlineIn(Infinity));

export const generate: Job<{ game: string; order: Order; seed: string; index: number }, Puzzle> = (
  { game, order, seed, index },
  { deadlineIn },
) => {
  const [setter, deadline] = [setterFor(game, order), deadlineIn(Infinity)];
  return (
    setter.generate?.(order, seed, index, deadline) ??
    setter.deal(order, index > 1 ? `${seed}-${index}` : seed, deadline)
  );
};

export const prepare: Job<Puzzle, Puzzle> = (puzzle, { deadlineIn }) =>
  gameCalled(puzzle.game).prepare(puzzle, deadlineIn());
