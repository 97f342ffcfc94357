import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { gameOf } from "../../games/contract/define.js";
import type { Puzzle, Status } from "../../games/contract/types.js";
import type { ReadLog } from "../play/parse.js";
import type { Started } from "../play/schema.js";
import { isStep } from "../play/schema.js";

/** What the lists and the records need of one log. Dates that are numbers are in milliseconds. */
export interface Summary {
  readonly game: string;
  readonly name: string;
  readonly size: string;
  readonly level: string;
  readonly status: Status;
  readonly steps: number;
  readonly ms: number;
  readonly startedAt: string;
  /** When it was last played, by the log's own account, which copying the file does not change. */
  readonly playedAt: number;
  /** When it first showed any of the answer. */
  readonly shownAt?: number;
  /** Fingerprints of the puzzle as it was set, and of its answer once it has one. */
  readonly clues: string;
  readonly answer?: string;
  /** `own` is a game that a person played here from its start. */
  readonly origin: "own" | "branch" | "solver" | "imported";
  /** The log that it goes on from. */
  readonly parent?: Started["parent"];
  /** Version 1 logged a fork just as it did a branch, so there only the parent can tell which it is. */
  readonly mayBeFork?: true;
  readonly unaided: boolean;
  readonly initials?: string;
}

const fingerprint = (text: string) => bytesToHex(sha1(utf8ToBytes(text))).slice(0, 16);

const LABELS = ["name", "solution", "difficulty", "rating"];

/** The same for a puzzle under any name, graded or not. */
export const fingerprintOf = (puzzle: Puzzle): string =>
  fingerprint(
    JSON.stringify(
      Object.fromEntries(Object.entries(puzzle).filter(([key]) => !LABELS.includes(key))),
      // The order of an object's fields depends on the format that it was read from.
      (_, value) =>
        value?.constructor === Object
          ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
          : value,
    ),
  );

/** The steps that a branch copied from its parent happened there, and so are passed over. */
function datesOf({ started, events, play }: ReadLog): Pick<Summary, "playedAt" | "shownAt"> {
  const { rules } = gameOf(play);
  let playedAt = Date.parse(started.at);
  let [epoch, copied] = [playedAt, started.parent?.step ?? 0];
  let shownAt: number | undefined;
  for (const event of events) {
    if (copied > 0) {
      copied -= Number(isStep(event));
      epoch = playedAt - event.ms;
    } else if (event.type !== "signed") {
      if (event.at) epoch = Date.parse(event.at) - event.ms;
      playedAt = Math.max(playedAt, epoch + event.ms);
      if (event.type === "helped" || (event.type === "moved" && rules.reveals(event.move))) shownAt ??= playedAt;
    }
  }
  return { playedAt, shownAt: shownAt ?? (play.status === "playing" ? undefined : playedAt) };
}

export function summarise(log: ReadLog): Summary {
  const [game, { started, play }] = [gameOf(log), log];
  const { status, steps, ms, initials } = play;
  const answer = game.rules.answer(play.board);
  return {
    game: game.name,
    name: started.puzzle.name,
    ...game.rules.category(started.puzzle),
    status,
    steps,
    ms,
    startedAt: started.at,
    ...datesOf(log),
    clues: fingerprintOf(started.puzzle),
    answer: answer ? fingerprint(answer) : undefined,
    origin: started.player ?? (started.parent ? "branch" : "own"),
    parent: started.parent,
    ...(started.parent && started.version === 1 && { mayBeFork: true }),
    unaided: play.aidsUsed === 0 && !play.peeked,
    initials,
  };
}
