import { closest, distance } from "fastest-levenshtein";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import type { Standing } from "../../events/projections/progress.js";
import { isDue } from "../../events/projections/progress.js";
import type { Rating } from "../../events/projections/rating.js";
import { Refusal } from "../../games/common/refusal.js";
import { quoted } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import { catalogueOf, taughtIn } from "../../games/contract/game.js";
import type { Technique } from "../../games/contract/technique.js";

/** A step of a saved game. */
export interface GameStep {
  readonly log: string;
  readonly step: number;
}

/** A run of drills. A `primer` is a game's first lesson, and a `trainer` mixes its techniques and names none. */
export type Course =
  | { readonly type: "primer" | "trainer"; readonly game: string }
  | { readonly type: "technique"; readonly game: string; readonly technique: string }
  | { readonly type: "mistakes" | "unchosen" }
  | ({ readonly type: "retry" } & GameStep);

/** How the player stands at a `date`, by the logs. */
export interface Syllabus {
  readonly date: number;
  readonly standings: readonly Standing[];
  /** By game. */
  readonly ratings: Readonly<Record<string, Rating>>;
  /** The games whose first lesson has been finished. */
  readonly primed: readonly string[];
  /** The first due first. More may be found in the games that there was no time to review. */
  readonly mistakes: readonly DatedMistake[];
  readonly unreviewed: number;
}

export const NOTHING_LEARNT: Syllabus = {
  date: 0,
  standings: [],
  ratings: {},
  primed: [],
  mistakes: [],
  unreviewed: 0,
};

export const dueMistakes = ({ mistakes, date }: Syllabus): DatedMistake[] =>
  mistakes.filter((mistake) => isDue(mistake, date));

export const techniqueOf = ({ game, technique }: { game: string; technique: string }): Technique =>
  catalogueOf(gameCalled(game)).find(({ name }) => name === technique) ?? {
    name: technique,
    title: technique,
    level: "expert",
    sentence: "",
  };

/** The courses that have a name, in the order that they are offered. A game with no tutor has none. */
export function coursesIn(names: readonly string[]): Course[] {
  const games = names.map(gameCalled).filter(({ tutor }) => tutor);
  const taught = games.filter((game) => taughtIn(game).length > 0);
  return [
    ...games.map(({ name }): Course => ({ type: "primer", game: name })),
    ...(games.length > 0 ? [{ type: "mistakes" } as const] : []),
    ...taught.map(({ name }): Course => ({ type: "trainer", game: name })),
    ...taught.flatMap((game) =>
      taughtIn(game).map(({ name }): Course => ({ type: "technique", game: game.name, technique: name })),
    ),
  ];
}

/** What a course is called on the command line and in an address. */
export function courseName(course: Course): string {
  if (course.type === "technique") return course.technique;
  if (course.type === "trainer") return `${course.game}-mixed`;
  return course.type === "primer" ? course.game : course.type;
}

const plain = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

function spellingsOf(course: Course): string[] {
  if (course.type === "technique") return [courseName(course), techniqueOf(course).title];
  return course.type === "primer" ? [courseName(course), gameCalled(course.game).title] : [courseName(course)];
}

/** A course by its name, or by the title of its technique or its game. */
export function courseNamed(word: string, games: readonly string[]): Course | Refusal {
  const courses = new Map(
    coursesIn(games).flatMap((course) => spellingsOf(course).map((each) => [plain(each), course] as const)),
  );
  const wanted = plain(word.slice(0, 100));
  const course = courses.get(wanted);
  if (course) return course;
  const untaught = games
    .map(gameCalled)
    .flatMap(catalogueOf)
    .find(({ name }) => plain(name) === wanted);
  if (untaught) return new Refusal(`${untaught.name} has no drills. ${untaught.sentence}`);
  const spellings = [...courses.keys()];
  const alike = spellings.filter((each) => distance(wanted, each) <= wanted.length / 2);
  const meant = courses.get(spellings.find((each) => each.startsWith(wanted)) ?? closest(wanted, alike));
  return new Refusal(
    `there is no lesson ${quoted(word)}.${meant ? ` Did you mean "${courseName(meant)}"?` : " The list of lessons names them all."}`,
  );
}

/** The first thing that is due, or else the first new technique of a game that the player has begun to learn. */
export function suggestedIn(syllabus: Syllabus): string | undefined {
  const { standings, primed, date } = syllabus;
  if (dueMistakes(syllabus).length > 0) return "mistakes";
  const begun = [...primed, ...standings.filter(({ seen }) => seen > 0).map(({ game }) => game)];
  const next =
    standings.find((standing) => isDue(standing, date)) ??
    standings.find(({ game, seen }) => seen === 0 && begun.includes(game));
  return next?.technique;
}
