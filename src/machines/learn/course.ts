import { closest, distance } from "fastest-levenshtein";
import { lastCellOf } from "../../events/play/history.js";
import { viewOf } from "../../events/play/play.js";
import type { Timeline } from "../../events/play/timeline.js";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import { isDue, type Standing } from "../../events/projections/progress.js";
import { Refusal } from "../../games/common/refusal.js";
import { quoted } from "../../games/common/words.js";
import { gameOf } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import { catalogueOf, taughtIn } from "../../games/contract/game.js";
import type { Technique } from "../../games/contract/technique.js";
import type { Move, View } from "../../games/contract/types.js";

/** What a player faced in a game, and the move that they made. `cursor` is the cell to bring into sight. */
export interface Faced {
  readonly game: Game;
  readonly view: View;
  readonly move?: Move;
  readonly cursor?: number;
}

/** What the player faced just before a step of a game. */
export function facedAt(timeline: Timeline, step: number): Faced {
  const play = timeline.at(step - 1);
  return { game: gameOf(play), view: viewOf(play), move: timeline.moveAt(step), cursor: lastCellOf(play) };
}

/** A run of drills. */
export type Course =
  | { readonly type: "primer"; readonly game: Game }
  | { readonly type: "technique"; readonly game: Game; readonly technique: Technique }
  | { readonly type: "mistakes" }
  | ({ readonly type: "position" } & Faced);

/** How the player stands at a `date`, by the logs. */
export interface Syllabus {
  readonly date: number;
  readonly standings: readonly Standing[];
  /** The games whose first lesson has been finished. */
  readonly primed: readonly string[];
  /** The first due first. More may be found in the games that there was no time to review. */
  readonly mistakes: readonly DatedMistake[];
  readonly unreviewed: number;
}

export const dueMistakes = ({ mistakes, date }: Syllabus): DatedMistake[] =>
  mistakes.filter((mistake) => isDue(mistake, date));

/** The courses that have a name, in the order that they are offered. */
export const coursesIn = (games: readonly Game[]): Course[] => [
  ...games.filter(({ tutor }) => tutor).map((game): Course => ({ type: "primer", game })),
  { type: "mistakes" },
  ...games.flatMap((game) => taughtIn(game).map((technique): Course => ({ type: "technique", game, technique }))),
];

export const nameOf = (course: Course): string =>
  course.type === "technique" ? course.technique.name : course.type === "primer" ? course.game.name : course.type;

export function titleOf(course: Course): string {
  switch (course.type) {
    case "primer":
      return `${course.game.title}: first lesson`;
    case "technique":
      return course.technique.title;
    case "mistakes":
      return "Your mistakes";
    case "position":
      return "Try it again";
  }
}

const plain = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** A course by its name, or by the title of its technique or its game. */
export function courseNamed(word: string, games: readonly Game[]): Course | Refusal {
  const courses = coursesIn(games);
  const titles = courses.map((course) => (course.type === "primer" ? course.game.title : titleOf(course)));
  const spellings = [...courses.map(nameOf), ...titles].map(plain);
  const wanted = plain(word.slice(0, 100));
  const nearest = spellings.find((each) => each === wanted) ?? spellings.find((each) => each.startsWith(wanted));
  const course = courses[spellings.indexOf(nearest ?? closest(wanted, spellings)) % courses.length];
  if (nearest === wanted) return course;
  const isNear = nearest !== undefined || distance(wanted, closest(wanted, spellings)) <= wanted.length / 2;
  const untaught = games.flatMap(catalogueOf).find(({ name }) => plain(name) === wanted);
  return new Refusal(
    untaught
      ? `${untaught.name} has no drills. ${untaught.sentence}`
      : `there is no lesson ${quoted(word)}. ${isNear ? `Did you mean "${nameOf(course)}"?` : '"battlesweeper learn" lists them.'}`,
  );
}
