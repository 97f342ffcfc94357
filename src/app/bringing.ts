import { formatEvents } from "../events/store/lines.js";
import { stemOf } from "../events/store/store.js";
import { attempt, exampleLinesOf, locatedIn, Refusal } from "../games/common/refusal.js";
import { safeName } from "../games/common/words.js";
import { gameCalled } from "../games/contract/define.js";
import type { Puzzle } from "../games/contract/types.js";
import { readReplays } from "../games/mines/formats/replays/index.js";
import { textPieces } from "../games/reading/decode.js";
import { readPuzzles } from "../games/reading/read.js";
import { importMarkOf, logsOfReplays } from "../machines/imported.js";
import type { Job } from "../machines/work.js";
import type { KeptLog } from "./saving/backup.js";
import { ownLogsIn } from "./saving/backup.js";
/** What a file, or a pasted text, holds. */
export interface Brought {
  readonly puzzles: readonly Puzzle[];
  readonly logs: readonly KeptLog[];
  /** Each already says where it is. */
  readonly faults: readonly string[];
}

/** Reads anything that a person may bring: puzzles in any format, another program's replays, a log or a backup. */
export const read: Job<{ bytes: Uint8Array; source: string; games: readonly string[]; date: number }, Brought> = ({
  bytes,
  source,
  games,
  date,
}) => {
  const name = safeName(source.replace(/\.[^.]*$/, ""));
  const found = { puzzles: [] as Puzzle[], logs: [] as KeptLog[], faults: [] as string[] };
  const note = (fault: Refusal) =>
    found.faults.push([locatedIn(source, fault).message, ...exampleLinesOf(fault)].join("\n"));
  const fault = attempt(() => {
    const own = ownLogsIn({ [Symbol.iterator]: () => textPieces(bytes) }, name);
    if (own) {
      found.logs = own.logs;
      return own.damage;
    }
    const replays = [...readReplays(bytes, source)];
    const isPlayed = replays.some(({ recording }) => recording instanceof Refusal || recording.events.length > 0);
    for (const each of isPlayed
      ? logsOfReplays(replays, name, new Date(date))
      : readPuzzles(bytes, name, games.map(gameCalled))) {
      if (each instanceof Refusal) note(each);
      else if ("puzzle" in each) found.puzzles.push(each.puzzle);
      else {
        const { started, events } = each;
        const id = `${stemOf(started.puzzle.game, started.at)}-${importMarkOf(each)}`;
        found.logs.push({ shelf: "logs", id, text: formatEvents([started, ...events]) });
      }
    }
    return undefined;
  });
  if (fault) note(fault);
  return found;
};
