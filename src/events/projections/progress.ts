import { groupBy } from "../../games/common/lists.js";
import type { Game } from "../../games/contract/game.js";
import { taughtIn } from "../../games/contract/game.js";
import type { Drilled, PracticeEvent } from "../practice/log.js";
import { DAY, HOUR } from "./daily.js";
import { medianOf } from "./stats.js";

/** Practice comes due a little early, so that an evening's is due the next evening at any hour. */
const LEEWAY = 4 * HOUR;
/** Drills this soon after the first are one sitting, which is passed with this share right. */
const SITTING = { ms: 6 * HOUR, pass: 0.75 };
const GROWTH = 2.5;
/** Success and speed are of this many of the latest drills, so that they follow a learner who improves. */
const RECENT = 20;

export type Try = Drilled & { readonly date: number };

/**
 * The drills, oldest first. One dated in the future, by a wrong clock, goes first so that it is not the latest for
 * ever.
 */
export function triesIn(events: readonly PracticeEvent[], today: number): Try[] {
  const dateOf = ({ date }: Try) => (date > today ? 0 : date);
  return events.filter((event) => event.type === "drilled").sort((a, b) => dateOf(a) - dateOf(b));
}

/** A skipped drill is neither a success nor a failure. */
export const answeredIn = <T extends Pick<Drilled, "result">>(tries: readonly T[]): T[] =>
  tries.filter(({ result }) => result !== "skipped");

export const rightIn = <T extends Pick<Drilled, "result">>(tries: readonly T[]): T[] =>
  tries.filter(({ result }) => result === "right");

/** The median time of those that were right. */
export const medianMsOf = (tries: readonly Pick<Drilled, "result" | "ms">[]): number | null =>
  medianOf(rightIn(tries).map(({ ms }) => ms));

function sittingsOf(tries: readonly Try[]): Try[][] {
  const sittings: Try[][] = [];
  for (const each of answeredIn(tries)) {
    const last = sittings.at(-1);
    if (last && each.date - last[0].date < SITTING.ms) last.push(each);
    else sittings.push([each]);
  }
  return sittings;
}

/**
 * When a technique or a mistake, first met at `since`, is next due. The gap starts at a day, and a failed sitting
 * resets it. A passed one sets it to `GROWTH` times the part of it that was waited out, so practising early earns
 * little.
 */
export function dueAfter(since: number, tries: readonly Try[], today: number): number {
  // A date that is still to come was read off a clock that was wrong, and says nothing of when to practise.
  const dated = tries.filter(({ date }) => date <= today && (date >= since || since > today));
  let [last, gap] = [since > today ? (dated[0]?.date ?? today - DAY) : since, DAY];
  for (const sitting of sittingsOf(dated)) {
    const isPassed = rightIn(sitting).length >= sitting.length * SITTING.pass;
    gap = isPassed ? Math.max(gap, GROWTH * Math.min(sitting[0].date - last, gap)) : DAY;
    last = sitting[0].date;
  }
  return Math.round(last + gap - LEEWAY);
}

/** How the player stands with a technique. What is not known before its first answer is null. */
export interface Progress {
  readonly seen: number;
  /** The share of those answered that were right at the first try, with no hint. */
  readonly success: number | null;
  readonly medianMs: number | null;
  readonly dueAt: number | null;
}

export interface Standing extends Progress {
  readonly game: string;
  readonly technique: string;
}

export const NO_PROGRESS: Progress = { seen: 0, success: null, medianMs: null, dueAt: null };

function progressOf(tries: readonly Try[], today: number): Progress {
  const answered = answeredIn(tries);
  if (answered.length === 0) return { ...NO_PROGRESS, seen: tries.length };
  const recent = answered.slice(-RECENT);
  return {
    seen: tries.length,
    success: rightIn(recent).length / recent.length,
    medianMs: medianMsOf(recent),
    dueAt: dueAfter(answered[0].date, answered, today),
  };
}

/** Every technique that has a lesson, in the order of its game's catalogue. */
export function standingsOf(games: readonly Game[], tries: readonly Try[], today: number): Standing[] {
  const byTechnique = groupBy(tries, ({ technique }) => technique);
  return games.flatMap((game) =>
    taughtIn(game).map(({ name }) => ({
      game: game.name,
      technique: name,
      ...progressOf(byTechnique.get(name) ?? [], today),
    })),
  );
}

export const isDue = ({ dueAt }: { readonly dueAt: number | null }, date: number): boolean =>
  dueAt !== null && dueAt <= date;

/** The games whose first lesson has been finished. */
export const primedIn = (events: readonly PracticeEvent[]): string[] =>
  events.flatMap((event) => (event.type === "primed" ? [event.game] : []));
