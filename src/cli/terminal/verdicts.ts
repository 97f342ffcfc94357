import { ENDINGS } from "../../app/pages/page.js";
import { clockText, secondsText } from "../../app/pages/time.js";
import type { ReviewSummary } from "../../events/projections/review-summary.js";
import { plural } from "../../games/common/words.js";
import type { Verdict } from "../../games/contract/coach.js";
import type { Style } from "../../games/contract/terminal.js";

/** The marks tell the verdicts apart without colour. */
export const VERDICT_LOOKS: Record<Verdict, { mark: string; style: Style }> = {
  proved: { mark: "━", style: ["green"] },
  "forced-guess": { mark: "~", style: ["cyan", "bold"] },
  "needless-guess": { mark: "?", style: ["magenta", "bold"] },
  "follow-on": { mark: "┄", style: ["red"] },
  trial: { mark: "┄", style: ["dim"] },
  blunder: { mark: "!", style: ["red", "bold"] },
};

const RIGGED = "The program changes the board to rescue or punish a guess, so only the proved moves are judged.";

/** Where the time went is told for this many techniques. */
const SLOWEST_LISTED = 3;
const LEAST_TIME_TOLD_MS = 100;

function techniqueLines({ techniques, practise }: ReviewSummary): string[] {
  const line = (heading: string, items: string[]) => (items.length > 0 ? [`${heading}: ${items.join(", ")}.`] : []);
  const counted = (field: "used" | "missed") =>
    techniques.filter((use) => use[field] > 0).map((use) => `${use.title} (${use[field]})`);
  const slowest = techniques.filter(({ ms }) => ms >= LEAST_TIME_TOLD_MS).sort((a, b) => b.ms - a.ms);
  const weakest = techniques.find(({ technique }) => technique === practise)?.title ?? "the next technique up";
  return [
    ...line("Used", counted("used")),
    ...line("Missed or hinted", counted("missed")),
    ...line(
      "Most time",
      slowest.slice(0, SLOWEST_LISTED).map(({ title, ms }) => `${title} ${secondsText(ms)}`),
    ),
    ...line("To practise", practise ? [`${weakest}, with "battlesweeper learn ${practise}"`] : []),
  ];
}

export function summaryLines(summary: ReviewSummary): string[] {
  const { status, steps, ms, verdicts, trials, followOns, losingStep, longestThinks, hints, figures } = summary;
  const thinks = longestThinks
    .filter(({ ms }) => ms >= LEAST_TIME_TOLD_MS)
    .map(({ step, ms }) => `${secondsText(ms)} before step ${step}`);
  const counts = [
    `${verdicts.proved} proved`,
    plural(verdicts["forced-guess"], "forced guess", "forced guesses"),
    plural(verdicts["needless-guess"], "needless guess", "needless guesses"),
    plural(verdicts.blunder, "blunder"),
    ...(followOns > 0 ? [plural(followOns, "follow-on")] : []),
    ...(trials > 0 ? [plural(trials, "trial")] : []),
  ];
  return [
    `${ENDINGS[status]} after ${plural(steps, "step")} in ${clockText(ms)}.`,
    ...(summary.mode === "classic" ? [] : [`Mode: ${summary.mode}.${summary.rigged ? ` ${RIGGED}` : ""}`]),
    `Verdicts: ${summary.rigged ? counts[0] : counts.join(", ")}.`,
    ...(losingStep === null ? [] : [`The game was lost at step ${losingStep}.`]),
    ...(thinks.length === 0 ? [] : [`Longest thinks: ${thinks.join(", ")}.`]),
    `Hints, checks and odds used: ${hints}.`,
    ...(figures.length === 0 ? [] : [`${figures.map(({ label, value }) => `${label}: ${value}`).join(", ")}.`]),
    ...techniqueLines(summary),
  ];
}
