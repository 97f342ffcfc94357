import type { Deadline } from "../../games/common/deadline.js";
import { groupBy } from "../../games/common/lists.js";
import type { Verdict } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Log } from "../play/log.js";
import { viewOf } from "../play/play.js";
import { Timeline } from "../play/timeline.js";
import type { Summarised } from "./attempts.js";
import { DAY } from "./daily.js";
import { dueAfter, type Try } from "./progress.js";
import { wholeReview } from "./review.js";
import { isMistake } from "./review-techniques.js";
import { fingerprintOf } from "./summary.js";

/** At most this many mistakes of one game are drilled. More are careless clicking, and nothing to learn from. */
const MOST_KEPT = 20;
/** Of each kind of game, this many of the latest are searched for mistakes. */
const GAMES_SEARCHED = 30;

/** A blunder or a needless guess, made where something could have been proved. */
export interface Mistake {
  /** The fingerprint of the position, which is the same in every copy and branch of the game. */
  readonly position: string;
  readonly step: number;
  readonly move: string;
  readonly verdict: Verdict;
  /** What the review said of it. */
  readonly text: string;
}

/** What is worth keeping of a review. */
export interface Digest {
  /** How many mistakes were made, and those that can be drilled. */
  readonly made: number;
  readonly mistakes: readonly Mistake[];
  readonly figures: Readonly<Record<string, number>>;
}

/** `deadline` makes a new time limit for each move. */
export function digestOf(log: Log, deadline: () => Deadline): Digest {
  const { moves, summary } = wholeReview(log, deadline);
  const made = moves.filter((move) => isMistake(move) && !move.hinted);
  const figures = Object.fromEntries(summary.figures.map(({ key, value }) => [key, value]));
  if (made.length === 0) return { made: 0, mistakes: [], figures };
  const timeline = new Timeline(log);
  // The last are kept, since one of those may have lost the game.
  const mistakes = made.slice(-MOST_KEPT).flatMap(({ step, move, verdict, text }) => {
    const drill = gameOf(log).tutor?.drillAt(viewOf(timeline.at(step - 1)), deadline(), timeline.moveAt(step));
    return drill ? [{ position: fingerprintOf(drill.position), step, move, verdict, text }] : [];
  });
  return { made: made.length, mistakes, figures };
}

type Whole<Entry> = Entry & Required<Summarised>;

/**
 * The games to search for mistakes, from a list with the latest first. Games over a day old have a quota of their own,
 * so that a busy day cannot push out those that are now due. A game stays for good once one of its mistakes is drilled.
 */
export function gamesToSearch<Entry extends Summarised>(logs: readonly Entry[], tries: readonly Try[], date: number) {
  const drilled = new Set(tries.map(({ log }) => log));
  const finished = logs.filter(
    (log): log is Whole<Entry> =>
      log.summary !== undefined && log.summary.status !== "playing" && log.summary.origin !== "solver",
  );
  const kinds = groupBy(
    finished,
    ({ summary: { game, origin, playedAt } }) => `${game} ${origin === "imported"} ${date - playedAt > DAY}`,
  );
  const latest = new Set([...kinds.values()].flatMap((games) => games.slice(0, GAMES_SEARCHED)));
  return finished.filter((log) => latest.has(log) || drilled.has(log.id));
}

export interface DatedMistake extends Mistake {
  /** The id of its game's log. */
  readonly log: string;
  readonly madeAt: number;
  readonly dueAt: number;
}

/** The mistakes with their due dates, the earliest first. A position that came up twice is listed once. */
export function scheduleMistakes(
  games: readonly (Required<Summarised> & { readonly digest?: Digest })[],
  tries: readonly Try[],
  today: number,
): DatedMistake[] {
  const triesAt = groupBy(tries, ({ position }) => position);
  const made = games
    .flatMap(({ id, summary, digest }) =>
      (digest?.mistakes ?? []).map((mistake) => ({ ...mistake, log: id, madeAt: summary.playedAt })),
    )
    .sort((a, b) => a.madeAt - b.madeAt);
  return [...groupBy(made, ({ position }) => position).values()]
    .map(([first]) => ({ ...first, dueAt: dueAfter(first.madeAt, triesAt.get(first.position) ?? [], today) }))
    .sort((a, b) => a.dueAt - b.dueAt);
}
