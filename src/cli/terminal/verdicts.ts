import type { ReviewSummary } from "../../events/review.js";
import { VERDICTS, type Verdict } from "../../games/coach.js";
import { plural } from "../../games/words.js";
import type { Style } from "./style.js";
import { clockText, secondsText } from "./time.js";

/** The marks tell the verdicts apart without colour. */
export const VERDICT_LOOKS: Record<Verdict, { mark: string; style: Style }> = {
  proved: { mark: "━", style: ["green"] },
  "forced-guess": { mark: "~", style: ["cyan", "bold"] },
  "needless-guess": { mark: "?", style: ["magenta", "bold"] },
  "follow-on": { mark: "┄", style: ["red"] },
  trial: { mark: "┄", style: ["dim"] },
  blunder: { mark: "!", style: ["red", "bold"] },
};

const RESULTS = { playing: "Unfinished", won: "Won", lost: "Lost", "gave-up": "Given up" };

export function summaryLines({
  status,
  steps,
  ms,
  verdicts,
  losingStep,
  longestThinks,
  hints,
  figures,
}: ReviewSummary): string[] {
  const thinks = longestThinks.map(({ step, ms }) => `${secondsText(ms)} before step ${step}`);
  return [
    `${RESULTS[status]} after ${plural(steps, "step")} in ${clockText(ms)}.`,
    `Verdicts: ${VERDICTS.map((verdict) => `${verdicts[verdict]} ${verdict}`).join(", ")}.`,
    ...(losingStep === null ? [] : [`The game was lost at step ${losingStep}.`]),
    ...(thinks.length === 0 ? [] : [`Longest thinks: ${thinks.join(", ")}.`]),
    `Hints, checks and odds used: ${hints}.`,
    ...(figures.length === 0 ? [] : [`${figures.map(({ label, value }) => `${label}: ${value}`).join(", ")}.`]),
  ];
}
