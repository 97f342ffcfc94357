import type { WastedClick } from "../../events/projections/figures.js";
import type { JudgedMove, ReviewSummary } from "../../events/projections/review-summary.js";
import type { TechniqueUse } from "../../events/projections/review-techniques.js";
import { groupBy } from "../../games/common/lists.js";
import { capitalised, listOf, plural } from "../../games/common/words.js";
import { VERDICTS, type Verdict } from "../../games/contract/coach.js";
import { ENDINGS } from "./page.js";
import { clockText, secondsText } from "./time.js";

// The words of a review, for every shell.

/** What one such move is called, what several are, and what that means. From the lightest to the weightiest. */
export const VERDICT_WORDS: Record<Verdict, { one: string; many: string; meaning: string }> = {
  proved: { one: "proved", many: "proved", meaning: "it followed from what you could see" },
  trial: { one: "trial", many: "trials", meaning: "you tried it from the bookmark, and went back" },
  slip: { one: "slip", many: "slips", meaning: "you took it back at once" },
  "follow-on": { one: "follow-on", many: "follow-ons", meaning: "it followed from an earlier wrong mark" },
  "forced-guess": { one: "forced guess", many: "forced guesses", meaning: "there was no way to know" },
  "needless-guess": { one: "needless guess", many: "needless guesses", meaning: "another move was certain" },
  blunder: { one: "blunder", many: "blunders", meaning: "the board showed that it was wrong" },
};

export const BY_WEIGHT = Object.keys(VERDICT_WORDS) as Verdict[];

export const verdictName = ({ verdict, timedOut, hinted }: JudgedMove): string =>
  (timedOut ? "Not judged" : capitalised(VERDICT_WORDS[verdict].one)) + (hinted ? ", from a hint" : "");

export const KEY_MOVES = "The moves that matter";

const RIGGED = "The program changes the board to rescue or punish a guess, so only the proved moves are judged.";
const LEAST_THINK_TOLD_MS = 1000;
const PLACES_LISTED = 5;

export const endingLine = ({ status, steps, ms }: Pick<ReviewSummary, "status" | "steps" | "ms">): string =>
  `${ENDINGS[status]} after ${plural(steps, "step")} in ${clockText(ms)}.`;

/** How many moves had each verdict that any had. */
function verdictCounts({ verdicts, followOns, slips, trials }: ReviewSummary) {
  const counts: Record<Verdict, number> = { ...verdicts, "follow-on": followOns, slip: slips, trial: trials };
  return [...VERDICTS, "follow-on" as const, "slip" as const, "trial" as const].flatMap((verdict) => {
    const { one, many } = VERDICT_WORDS[verdict];
    return counts[verdict] > 0 ? { verdict, text: plural(counts[verdict], one, many) } : [];
  });
}

/** Why the review advises a technique. There is nothing to say if it advises none. */
export function adviceLine({ techniques, practise, hints }: ReviewSummary): string | undefined {
  const use = techniques.find(({ technique }) => technique === practise);
  if (!use) return undefined;
  const times = (count: number) => ["once", "twice"][count - 1] ?? `${count} times`;
  const troubles = [
    ...(use.missed > 0 ? [`missed it${hints > 0 ? " or needed a hint" : ""} ${times(use.missed)}`] : []),
    ...(use.slow > 0 ? [`were slow to see it ${times(use.slow)}`] : []),
  ];
  return `Worth practising: ${use.title}. You ${troubles.join(", and ")}.`;
}

/** Such as "C4 (3), B2 and 4 more": the cells with the most come first. */
export function placesOf(clicks: readonly WastedClick[], nameOf: (cell: number) => string): string {
  const placed = clicks.flatMap(({ cell }) => cell ?? []);
  const groups = [...groupBy(placed, (cell) => cell)].sort(([, a], [, b]) => b.length - a.length);
  const places = groups.map(([cell, { length }]) => nameOf(cell) + (length > 1 ? ` (${length})` : ""));
  return listOf(places, { most: PLACES_LISTED });
}

/** The lesser facts of a review, a sentence each. */
function noteLines(summary: ReviewSummary, nameOf: (cell: number) => string): string[] {
  const { mode, rigged, hints, techniques, longestThinks, wastedClicks } = summary;
  const line = (heading: string, text: string) => (text ? [`${heading}: ${text}.`] : []);
  const counted = (field: keyof TechniqueUse) =>
    techniques.flatMap((use) => (use[field] ? `${use.title} (${use[field]})` : [])).join(", ");
  const thinks = longestThinks
    .filter(({ ms }) => ms >= LEAST_THINK_TOLD_MS)
    .map(({ step, ms }) => `${secondsText(ms)} before step ${step}`);
  return [
    ...(mode === "classic" ? [] : [`Mode: ${mode}.${rigged ? ` ${RIGGED}` : ""}`]),
    ...line("Techniques that you used", counted("used")),
    ...line(`Techniques that you missed${hints > 0 ? " or needed a hint for" : ""}`, counted("missed")),
    ...line("Your longest pauses", thinks.join(", ")),
    ...(hints > 0 ? [`You asked for help ${plural(hints, "time")}.`] : []),
    ...line("Where clicks were wasted", placesOf(wastedClicks, nameOf)),
  ];
}

/** The parts of a summary that follow how the game ended and the moves that matter. */
export const reportOf = (summary: ReviewSummary, nameOf: (cell: number) => string) => ({
  counts: verdictCounts(summary),
  advice: adviceLine(summary),
  figures: summary.figures,
  notes: noteLines(summary, nameOf),
});

export type Report = ReturnType<typeof reportOf>;

/** The whole summary, for a shell that has only lines. */
export function summaryLines(summary: ReviewSummary, nameOf: (cell: number) => string): string[] {
  const [{ losingStep, steps }, { counts, advice, figures, notes }] = [summary, reportOf(summary, nameOf)];
  return [
    endingLine(summary) +
      (losingStep === null || losingStep === steps ? "" : ` The game was lost at step ${losingStep}.`),
    ...(counts.length > 0 ? [`Verdicts: ${counts.map(({ text }) => text).join(", ")}.`] : []),
    ...(advice ? [advice] : []),
    ...(figures.length > 0 ? [`${figures.map(({ label, value }) => `${label}: ${value}`).join(", ")}.`] : []),
    ...notes,
  ];
}
