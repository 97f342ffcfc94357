import { plural } from "../../games/common/words.js";

/** A normal variable is within this many deviations of its mean 95 times in 100. */
const DEVIATIONS = 1.96;

/** The line that closes a batch, if the solver played several games. The interval is Wilson's. */
export function winRateLine(results: readonly (boolean | null)[]): string | undefined {
  const [won, lost, timedOut] = [true, false, null].map((end) => results.filter((each) => each === end).length);
  const games = won + lost;
  if (games < 2) return undefined;
  const padded = games + DEVIATIONS ** 2;
  const middle = (won + DEVIATIONS ** 2 / 2) / padded;
  const margin = (DEVIATIONS * Math.sqrt((won * lost) / games + DEVIATIONS ** 2 / 4)) / padded;
  const [rate, low, high] = [won / games, middle - margin, middle + margin].map(
    (share) => `${Math.abs(100 * share).toFixed(2)}%`,
  );
  const leftOut = timedOut > 0 ? ` Not counted: ${plural(timedOut, "game")} that timed out.` : "";
  return `Won ${won} of ${games} games: ${rate} (95% interval ${low} to ${high}).${leftOut}`;
}
