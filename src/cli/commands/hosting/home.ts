import { attemptsOf } from "../../../events/projections/attempts.js";
import { dailyName, dailyStreak } from "../../../events/projections/daily.js";
import { isDue } from "../../../events/projections/progress.js";
import type { Summary } from "../../../events/projections/summary.js";
import { plural } from "../../../games/common/words.js";
import type { Game } from "../../../games/contract/game.js";
import { type Course, dueMistakes } from "../../../machines/learn/course.js";
import type { Option, PickerInput } from "../../../machines/picker.js";
import { GAMES } from "../../kits/index.js";
import { clockText } from "../../terminal/time.js";
import { RESULTS } from "../../terminal/verdicts.js";
import { findGame } from "../arguments/order.js";
import { type Whole, wholeGames } from "../files/saves.js";
import { quickSyllabus } from "./syllabus.js";

const MOST_UNFINISHED = 3;
const MOST_FINISHED = 3;

const titleOf = ({ game }: Summary) => findGame(game)?.title;

const kindOf = ({ name, size, level }: Summary) => [...new Set([name, size, level])].join(", ");

function goingOn(games: readonly Whole[]): Option[] {
  const unfinished = games.filter(({ summary }) => summary.status === "playing" && summary.origin !== "imported");
  return unfinished.slice(0, MOST_UNFINISHED).map(({ path, summary }) => ({
    section: "Go on",
    label: `Continue ${titleOf(summary)}`,
    note: `${clockText(summary.ms)}, ${plural(summary.steps, "step")}: ${kindOf(summary)}`,
    request: { type: "continue", path },
  }));
}

function today(games: readonly Whole[]): Option[] {
  const dailies = games.filter(({ summary }) => summary.name.startsWith("daily-"));
  const [attempts, name] = [attemptsOf(dailies), dailyName(Date.now())];
  const streak = dailyStreak(attempts, Date.now());
  return GAMES.map((game) => {
    const isToday = ({ summary }: { summary: Summary }) => summary.name === name && summary.game === game.name;
    const ended = attempts.find(isToday)?.summary;
    return {
      section: streak > 0 ? `Today (a streak of ${plural(streak, "day")})` : "Today",
      label: `Today's ${game.title} puzzle`,
      note: ended
        ? `${RESULTS[ended.status].toLowerCase()} in ${clockText(ended.ms)}`
        : dailies.some(isToday)
          ? "begun"
          : "not played yet",
      isDone: ended?.status === "won",
      request: { type: "daily", game, order: {} },
    };
  });
}

/** A first lesson is offered until it is done or its game has been won. */
function lessons(games: readonly Whole[]): Option[] {
  const syllabus = quickSyllabus(games);
  const option = (label: string, note: string, course?: Course): Option => ({
    section: "Learn",
    label,
    note,
    request: { type: "learn", course },
  });
  const isNew = ({ name }: Game) =>
    !syllabus.primed.includes(name) && !games.some(({ summary }) => summary.game === name && summary.status === "won");
  const mistakes = dueMistakes(syllabus).length;
  const techniques = syllabus.standings.filter((standing) => isDue(standing, syllabus.date)).length;
  return [
    ...GAMES.filter(isNew).map((game) =>
      option(`${game.title}: first lesson`, "the rules, by play", { type: "primer", game }),
    ),
    ...(mistakes > 0 ? [option("Practise your mistakes", `${mistakes} due`, { type: "mistakes" })] : []),
    option(
      "Lessons and drills",
      techniques > 0 ? `${plural(techniques, "technique")} due` : "every technique, by name",
    ),
  ];
}

function past(games: readonly Whole[]): Option[] {
  const finished = games.filter(({ summary }) => summary.status !== "playing");
  return finished.slice(0, MOST_FINISHED).map(({ path, summary }) => ({
    section: "Review",
    label: `${titleOf(summary)}, ${RESULTS[summary.status].toLowerCase()}`,
    note: `${clockText(summary.ms)}: ${kindOf(summary)}`,
    request: { type: "watch", path },
  }));
}

const setting = (): Option[] =>
  GAMES.map((game) => ({
    section: "Set",
    label: `${game.title} editor`,
    note: "type one in, or design your own",
    request: { type: "edit", game },
  }));

/** What there is to do, by what the saved games say. */
export function home(): PickerInput {
  const games = wholeGames();
  const fresh = GAMES.map(
    (game): Option => ({ section: "Play", label: `New ${game.title} game`, request: { type: "new", game, order: {} } }),
  );
  return {
    question: "What would you like to play?",
    options: [...goingOn(games), ...fresh, ...today(games), ...lessons(games), ...past(games), ...setting()],
  };
}
