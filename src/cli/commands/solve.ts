import { carryOut } from "../../events/intents.js";
import { newLog, playOf } from "../../events/log.js";
import { jsonLine } from "../../games/json.js";
import { attempt, Refusal } from "../../games/refusal.js";
import type { Command } from "../../games/types.js";
import { report } from "../errors.js";
import { kitOf } from "../kits/index.js";
import { idOf } from "../storage/logs.js";
import { notice, printAll, printable } from "../terminal/output.js";
import { deadlineIn } from "../terminal/time.js";
import * as options from "./shared/options.js";
import { about, type Found, playable, puzzlesIn } from "./shared/puzzles.js";
import { openStore } from "./shared/saves.js";

type Arguments = options.Arguments<typeof options.solve>;

/** Saves the solver's play as an ordinary log, and returns its path. */
function record(found: Found, commands: readonly Command[]): string | undefined {
  const { game, puzzle } = playable(found);
  const log = newLog(game, puzzle, new Date(), { player: "solver" });
  const store = openStore(log);
  store.append(
    carryOut(
      playOf(log),
      commands.map((command) => ({ command })),
      0,
    ).events,
  );
  store.close();
  if (store.path) notice(`Recorded. To watch: battlesweeper replay ${idOf(store.path)}`);
  return store.path;
}

function answer(found: Found, argv: Arguments): string {
  const { game, puzzle } = found;
  const { count, explain, timeout } = argv;
  const solution = about(found, () => kitOf(game).solve(puzzle, { count, explain, deadline: deadlineIn(timeout) }));
  const log = argv.record ? attempt(() => record(found, about(found, solution.commands))) : undefined;
  if (log instanceof Refusal) report(log);
  if (!options.wantsJson(argv)) return `${printable(puzzle.name)}: ${solution.text()}`;
  return jsonLine({ name: puzzle.name, ...solution.json, log: log instanceof Refusal ? undefined : log });
}

function* answers(argv: Arguments): Generator<string> {
  let gap = "";
  for (const argument of argv.puzzles) {
    for (const found of puzzlesIn(argument)) {
      const text = found instanceof Refusal ? found : attempt(() => answer(found, argv));
      if (text instanceof Refusal) {
        report(text);
        continue;
      }
      yield gap + text;
      gap = options.wantsJson(argv) ? "" : "\n";
    }
  }
}

export const solve = (argv: Arguments): Promise<void> => printAll(answers(argv));
