import type { Row } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import { coursesIn, type Syllabus, titleOf } from "../../machines/learn/course.js";
import type { LearnActor } from "../../machines/learn/index.js";
import { closingOf } from "../../machines/learn/words.js";
import { type Entry, entryOf, PROGRESS_HEADINGS } from "../terminal/standings.js";
import { indented, wrapped } from "./frame.js";
import { itemSpans, listControls, scrollList } from "./list.js";
import type { Screen } from "./screen.js";

const WIDTH = 74;
/** Of the level and each heading of progress. */
const CELL_WIDTHS = [8, 6, 9, 8, 13];
const ABOUT_ROWS = 2;

/** A row of the list: a course by its place, a section's heading, or nothing. */
type Line = number | Pick<Entry, "section" | "cells"> | undefined;

const inColumns = (cells: readonly string[]) =>
  cells.map((text, column) => text[column === 0 ? "padEnd" : "padStart"](CELL_WIDTHS[column])).join("");

/** The list of courses, with the player's progress. */
export function lessonsScreen(learn: LearnActor): Screen {
  const { context } = learn.getSnapshot();
  const { games, place = 0, problem } = context;
  const courses = coursesIn(games);
  const entries = courses.map((course) => entryOf(course, context.syllabus as Syllabus));
  const titleWidth = Math.max(...courses.map((course) => titleOf(course).length));
  const pointAt = (place: number) => learn.send({ type: "point", place });
  const { bindings, mouse } = listControls({
    owner: learn,
    length: courses.length,
    cursor: place,
    pointAt,
    choose: () => learn.send({ type: "choose" }),
  });
  const nextSection = entries.findIndex(({ section }, index) => index > place && section !== entries[place].section);

  function rowOf(line: Line): Row {
    if (line === undefined) return [];
    if (typeof line === "object") {
      const headings = line.cells ? inColumns(["level", ...PROGRESS_HEADINGS]) : "";
      return [span(line.section.padEnd(titleWidth + 5), "cyan", "bold"), span(headings, "dim")];
    }
    const [title, { cells, note = "", isDue }] = [titleOf(courses[line]), entries[line]];
    const text = cells ? inColumns(cells) : note;
    return [
      ...itemSpans(title, line === place),
      gap(titleWidth - title.length + 1),
      isDue ? span(text, "magenta", "bold") : span(text, ...(cells?.[1] ? [] : (["dim"] as const))),
    ];
  }

  return {
    bindings: [
      ...bindings,
      {
        keys: ["tab"],
        word: entries.at(Math.max(nextSection, 0))?.section,
        help: "the next section",
        run: () => pointAt(Math.max(nextSection, 0)),
      },
      { keys: ["q", "escape"], word: "leave", help: "leave", run: () => learn.send({ type: "back" }) },
    ],
    notes: [
      "Seen counts a technique's drills. Success is the share of the last 20 that were right at the first try, with no hint, and speed is their median time. A technique is due again after a day, and then at growing gaps.",
    ],
    mouse,
    draw({ width, height }) {
      const textWidth = Math.min(width - 2, WIDTH);
      const last = context.scores.length > 0 && context.course?.type !== "primer" ? closingOf(context) : undefined;
      const head: Row[] = [
        [span("Learn", "bold"), span(`  ${last ?? "lessons, drills and your own mistakes"}`, "dim")],
        ...wrapped(problem ? [span(`Error: ${problem}`, "red", "bold")] : [], textWidth),
        [],
      ];
      const about: Row[] =
        height < 12 ? [] : [[], ...wrapped([span(entries[place].about)], textWidth), [], []].slice(0, ABOUT_ROWS + 2);
      const lines = entries.flatMap((entry, index): Line[] =>
        entry.section === entries[index - 1]?.section ? [index] : [...(index > 0 ? [undefined] : []), entry, index],
      );
      const room = Math.max(height - head.length - about.length, 1);
      const { shown, top, more } = scrollList(learn, lines, place, room, head.length);
      // The headings of a section stay in sight while it scrolls.
      if (typeof shown[0] === "number" && room > 2) shown[0] = entries[shown[0]];
      if (about.length > 0) about[0] = [gap(1), more];
      return [...top, ...indented([...head, ...shown.map(rowOf), ...about], Math.max((width - WIDTH) >> 1, 1))];
    },
  };
}
