import { groupBy } from "../../games/common/lists.js";
import type { Summary } from "./summary.js";

export interface Summarised {
  readonly id: string;
  readonly summary?: Summary;
}

/** One finished go at a puzzle, by a person and from its start, however many logs it is in. */
export interface Attempt {
  /** The log in which it first came to an end. */
  readonly id: string;
  readonly summary: Summary;
  /** Whether it may set a time or a streak: it was the first at its puzzle, had no help, and was not shown the answer. */
  readonly isClean: boolean;
}

type Entry = Required<Summarised>;

/** A puzzle is known by its answer, so that other clues do not make it new. Not every game tells its answer. */
const puzzleKeyOf = ({ answer, clues }: Summary) => answer ?? clues;

/** A copy of a log, and a fork of it, begin with the same puzzle at the same moment. */
function attemptKeyOf({ summary }: Entry, byId: ReadonlyMap<string, Summary>): string {
  const parent = summary.mayBeFork && summary.parent && byId.get(summary.parent.id);
  const isFork = parent?.status === "playing" && parent.steps === summary.parent?.step;
  return `${(isFork ? parent : summary).startedAt} ${summary.clues}`;
}

/** In the order that they began. Going on from an earlier step is no attempt, so it never erases a loss. */
export function attemptsOf(logs: readonly Summarised[]): Attempt[] {
  const entries = logs
    .filter((log): log is Entry => log.summary !== undefined)
    .map((entry) => ({ entry, start: Date.parse(entry.summary.startedAt) }))
    .sort((a, b) => a.start - b.start)
    .map(({ entry }) => entry);
  const byId = new Map(entries.map(({ id, summary }) => [id, summary]));
  const byPuzzle = groupBy(entries, ({ summary }) => puzzleKeyOf(summary));
  return [...groupBy(entries, (entry) => attemptKeyOf(entry, byId)).values()].flatMap((own) => {
    const [ended] = own
      .filter(({ summary }) => summary.status !== "playing")
      .sort((a, b) => a.summary.playedAt - b.summary.playedAt);
    if (!ended || !own.some(({ summary }) => summary.origin === "own")) return [];
    const { playedAt } = ended.summary;
    const all = byPuzzle.get(puzzleKeyOf(ended.summary)) ?? [];
    const ownLogs = new Set(own);
    const isClean =
      ownLogs.has(all[0]) &&
      own.every(({ summary }) => summary.unaided || (summary.shownAt ?? Infinity) > playedAt) &&
      all.every((other) => ownLogs.has(other) || (other.summary.shownAt ?? Infinity) > playedAt);
    return [{ id: ended.id, summary: ended.summary, isClean: isClean && ended.summary.unaided }];
  });
}
