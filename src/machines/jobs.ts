import type { Grid } from "../games/common/grid.js";
import { Refusal } from "../games/common/refusal.js";
import type { Advice, Aid } from "../games/contract/coach.js";
import { gameCalled } from "../games/contract/define.js";
import { abilityOf } from "../games/contract/game.js";
import type { Order } from "../games/contract/setter.js";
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

export const deal: Job<{ game: string; order: Order; seed: string }, Puzzle> = (
  { game, order, seed },
  { deadlineIn },
) => abilityOf(gameCalled(game), "setter").deal(order, seed, deadlineIn(Infinity));

export const generate: Job<{ game: string; order: Order; seed: string; index: number }, Puzzle> = (
  { game, order, seed, index },
  { deadlineIn },
) => {
  const [setter, deadline] = [abilityOf(gameCalled(game), "setter"), deadlineIn(Infinity)];
  return (
    setter.generate?.(order, seed, index, deadline) ??
    setter.deal(order, index > 1 ? `${seed}-${index}` : seed, deadline)
  );
};

export const prepare: Job<Puzzle, Puzzle> = (puzzle, { deadlineIn }) =>
  gameCalled(puzzle.game).prepare(puzzle, deadlineIn());
