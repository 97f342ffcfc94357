import { attemptsOf } from "../events/projections/attempts.js";
import { dailyStreak, dayOf, dayOfDaily } from "../events/projections/daily.js";
import { effortOf } from "../events/projections/figures.js";
import { attemptsByCategory, recordOf } from "../events/projections/stats.js";
import { gameOf } from "../games/contract/define.js";
import type { Outcome } from "../machines/lobby/result.js";
import type { Playing } from "./playing.js";
/** How a game that has ended stands in the records. */
export async function outcomeOf({ saved, clock }: Playing, ticket: string): Promise<Outcome> {
  const [log, listings] = [await saved.load(ticket), await saved.whole()];
  const [{ coach }, id] = [gameOf(log), saved.idOf(ticket)];
  const attempts = attemptsByCategory(listings).find((games) => games.some((attempt) => attempt.id === id)) ?? [];
  const upToThis = attempts.slice(0, attempts.findIndex((attempt) => attempt.id === id) + 1);
  const [own, before] = [upToThis.at(-1), upToThis.length > 1 ? recordOf(upToThis.slice(0, -1)).bestMs : null];
  const isWon = own?.summary.status === "won";
  const isDaily = dayOfDaily(log.started.puzzle.name) !== undefined;
  return {
    isClean: own?.isClean === true,
    isBest: isWon && own.isClean && before !== null && own.summary.ms < before,
    streak: !isWon ? 0 : isDaily ? dailyStreak(attemptsOf(listings), dayOf(clock.date())) : recordOf(upToThis).streak,
    figures: effortOf(log).figures.flatMap(({ key, value }) =>
      coach?.trends?.[key] ? { key, label: coach.trends[key], value } : [],
    ),
  };
}
