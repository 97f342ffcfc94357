import { fromPromise } from "xstate";
import { DEFAULT_SIZE } from "../../games/mines/setter.js";
import { looksLikeSize } from "../../games/mines/size.js";
import { attempt, Refusal } from "../../games/refusal.js";
import type { AnyTypes } from "../../games/types.js";
import { capitalised } from "../../games/words.js";
import type { SessionInput } from "../../machines/session.js";
import { sizingMachine } from "../../machines/sizing.js";
import { UsageError } from "../errors.js";
import type { Kit } from "../kits/kit.js";
import { minesKit as kit } from "../kits/mines/index.js";
import { print, printable } from "../terminal/output.js";
import { converse, promptsByState } from "../typed/dialogue.js";
import { openTyped, playTyped, typedSession } from "../typed/session.js";
import { newGame, Table } from "./shared/current-game.js";
import type * as options from "./shared/options.js";
import { firstPlayable, freshSeed, namesPuzzle } from "./shared/puzzles.js";
import { withActor } from "./shared/watch.js";

const minesKit: Kit<AnyTypes> = kit;
const { game } = minesKit;

export async function playMines(argv: options.Arguments<typeof options.mines>): Promise<void> {
  const { board = argv.size, random, seed, inspect } = argv;
  const deal = (size: string) => newGame({ game, puzzle: game.setter.deal({ size, random }, seed ?? freshSeed()) });
  if (board !== undefined) {
    if (looksLikeSize(board) || !(namesPuzzle(board) || /\.[a-z]|^[./]/i.test(board)))
      return playTyped(deal(board), argv);
    if (random || seed !== undefined)
      throw new UsageError(`--${random ? "random" : "seed"} applies only to a new board, not to a puzzle`);
    return playTyped(newGame(firstPlayable(board, game)), argv);
  }

  const table = new Table();
  const machine = sizingMachine.provide({
    actors: {
      session: typedSession(minesKit, table),
      deal: fromPromise(async ({ input }) => {
        const log = attempt(() => deal(input.size || DEFAULT_SIZE));
        if (!(log instanceof Refusal)) return openTyped(table, log) as SessionInput | undefined;
        print(`${printable(capitalised(log.message))}.\n`);
        return undefined;
      }),
    },
  });
  const prompts = { sizing: promptsByState({ askingSize: `Size [${DEFAULT_SIZE}]: ` }) };
  await withActor(machine, { input: undefined, inspect }, (actor) => converse(actor, prompts));
}
