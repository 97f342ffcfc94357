import { attemptsOf } from "../../events/projections/attempts.js";
import { dailyName, dailyStreak, dayOfDaily, daysBefore } from "../../events/projections/daily.js";
import { isDue } from "../../events/projections/progress.js";
import type { Summary } from "../../events/projections/summary.js";
import { range } from "../../games/common/lists.js";
import { plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import { taughtIn } from "../../games/contract/game.js";
import type { Course, Syllabus } from "../../machines/learn/course.js";
import type { Option, PickerInput } from "../../machines/lobby/picker.js";
import type { WholeListing } from "../saving/saved-games.js";
import { courseEntry } from "./courses.js";
import { ENDINGS } from "./page.js";
import { savedOption } from "./saved.js";
import { clockText } from "./time.js";

const MOST_UNFINISHED = 3;
const MOST_FINISHED = 3;
const DAYS_OFFERED = 30;

function goingOn(listings: readonly WholeListing[]): Option[] {
  const unfinished = listings.filter(({ summary }) => summary.status === "playing" && summary.origin !== "imported");
  return unfinished.slice(0, MOST_UNFINISHED).map((listing) => ({
    ...savedOption(listing, "Go on"),
    label: `Continue ${gameCalled(listing.summary.game).title}`,
  }));
}

/** Gives the option for a game's puzzle of a day, and the streak. */
function dailiesIn(listings: readonly WholeListing[], today: string) {
  const dailies = listings.filter(({ summary }) => dayOfDaily(summary.name));
  const attempts = attemptsOf(dailies);
  function optionFor({ name: game }: Game, day: string): Omit<Option, "label"> {
    const isIt = ({ summary }: { summary: Summary }) => summary.name === dailyName(day) && summary.game === game;
    const ended = attempts.find(isIt)?.summary;
    const unfinished = dailies.some(isIt) ? "begun" : "not played yet";
    return {
      game,
      note: ended ? `${ENDINGS[ended.status].toLowerCase()} in ${clockText(ended.ms)}` : unfinished,
      isDone: ended?.status === "won",
      request: { type: "daily", game, order: {}, day },
    };
  }
  return { optionFor, streak: dailyStreak(attempts, today) };
}

const withDaily = (games: readonly Game[]) => games.filter(({ setter }) => setter?.daily);

function todays(games: readonly Game[], listings: readonly WholeListing[], today: string): Option[] {
  const { optionFor, streak } = dailiesIn(listings, today);
  const section = streak > 0 ? `Today (a streak of ${plural(streak, "day")})` : "Today";
  const options = withDaily(games).map((game) => ({
    ...optionFor(game, today),
    section,
    label: `Today's ${game.title} puzzle`,
  }));
  return options.length > 0 ? [...options, { section, label: "Earlier days", request: { type: "days" } }] : [];
}

export function earlierDays(games: readonly Game[], listings: readonly WholeListing[], today: string): PickerInput {
  const { optionFor } = dailiesIn(listings, today);
  const options = range(DAYS_OFFERED)
    .map((back) => daysBefore(today, back + 1))
    .flatMap((day) => withDaily(games).map((game) => ({ ...optionFor(game, day), section: day, label: game.title })));
  return { question: "Which day's puzzle?", options };
}

/** A first lesson is offered until it is done or its game has been won, and from then on the trainer. */
function lessons(games: readonly Game[], listings: readonly WholeListing[], syllabus: Syllabus): Option[] {
  const taught = games.filter(({ tutor }) => tutor);
  if (taught.length === 0) return [];
  function option(course: Course): Option {
    const { game, label, note, request } = courseEntry(course, syllabus);
    return { section: "Learn", game, label, note, request };
  }
  const isNew = ({ name }: Game) =>
    !syllabus.primed.includes(name) &&
    !listings.some(({ summary }) => summary.game === name && summary.status === "won");
  const trained = taught.filter((game) => !isNew(game) && taughtIn(game).length > 0);
  const due = syllabus.standings.filter((standing) => isDue(standing, syllabus.date)).length;
  const note = due > 0 ? `${plural(due, "technique")} due` : "every technique, by name";
  return [
    ...taught.filter(isNew).map(({ name }) => option({ type: "primer", game: name })),
    ...(syllabus.mistakes.length > 0 ? [{ ...option({ type: "mistakes" }), label: "Practise your mistakes" }] : []),
    ...trained.map(({ name }) => option({ type: "trainer", game: name })),
    { section: "Learn", label: "Lessons and drills", note, request: { type: "learn" } },
  ];
}

function past(listings: readonly WholeListing[], { standings }: Syllabus): Option[] {
  const [section, finished] = ["Review", listings.filter(({ summary }) => summary.status !== "playing")];
  const options = finished.slice(0, MOST_FINISHED).map((listing) => savedOption(listing, section));
  if (listings.length > 0)
    options.push({
      section,
      label: "All saved games",
      note: plural(listings.length, "game"),
      request: { type: "saved" },
    });
  if (finished.length > 0 || standings.some(({ seen }) => seen > 0))
    options.push({
      section,
      label: "Progress",
      note: "your records, trends and techniques",
      request: { type: "progress" },
    });
  return options;
}

/** What there is to do, by what the games can do and what the saved ones say. */
export function home(
  games: readonly Game[],
  listings: readonly WholeListing[],
  syllabus: Syllabus,
  today: string,
): PickerInput {
  const fresh = games
    .filter(({ setter }) => setter)
    .map(
      ({ name: game, title }): Option => ({
        section: "Play",
        game,
        label: `New ${title} game`,
        request: { type: "new", game, order: {} },
      }),
    );
  const editors = games
    .filter(({ workbench }) => workbench)
    .map(
      ({ name: game, title }): Option => ({
        section: "Set",
        game,
        label: `${title} editor`,
        note: "type one in, or design your own",
        request: { type: "edit", game },
      }),
    );
  return {
    question: "What would you like to play?",
    options: [
      ...goingOn(listings),
      ...fresh,
      ...todays(games, listings, today),
      ...lessons(games, listings, syllabus),
      ...past(listings, syllabus),
      ...editors,
    ],
  };
}
