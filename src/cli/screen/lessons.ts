import type { CourseEntry, CoursesPage } from "../../app/pages/courses.js";
import { PROGRESS_HEADINGS, PROGRESS_NOTE } from "../../app/pages/courses.js";
import type { Row } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import type { LearnActor } from "../../machines/learn/index.js";
import { indented, wrapped } from "./frame.js";
import { itemSpans, listControls, scrollList } from "./list.js";
import { titleRow } from "./scene.js";
import type { Screen } from "./screen.js";

const WIDTH = 74;
/** Of the level and each heading of progress. */
const CELL_WIDTHS = [8, 6, 9, 8, 13];
const ABOUT_ROWS = 2;

/** A row of the list: a course by its place, a section's heading, or nothing. */
type Line = number | CourseEntry | undefined;

const inColumns = (cells: readonly string[]) =>
  cells.map((text, column) => text[column === 0 ? "padEnd" : "padStart"](CELL_WIDTHS[column])).join("");

/** The list of courses, with the player's progress. */
export function lessonsScreen(learn: LearnActor, { title, subtitle, problem, entries, cursor }: CoursesPage): Screen {
  const titleWidth = Math.max(...entries.map(({ title }) => title.length));
  const pointAt = (cursor: number) => learn.send({ type: "point", cursor });
  const { bindings, mouse } = listControls({
    owner: learn,
    length: entries.length,
    cursor,
    pointAt,
    choose: () => learn.send({ type: "choose", course: entries[learn.getSnapshot().context.cursor ?? 0].course }),
  });
  const nextSection = entries.findIndex(({ section }, index) => index > cursor && section !== entries[cursor].section);

  function rowOf(line: Line): Row {
    if (line === undefined) return [];
    if (typeof line === "object") {
      const headings = line.figures ? inColumns(["level", ...PROGRESS_HEADINGS]) : "";
      return [span(line.section.padEnd(titleWidth + 5), "cyan", "bold"), span(headings, "dim")];
    }
    const { title, level = "", figures, note, state } = entries[line];
    const text = figures ? inColumns([level, ...figures]) : note;
    return [
      ...itemSpans(title, line === cursor),
      gap(titleWidth - title.length + 1),
      state === "due" ? span(text, "magenta", "bold") : span(text, ...(figures?.[0] ? [] : (["dim"] as const))),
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
    notes: [PROGRESS_NOTE],
    mouse,
    draw({ width, height }) {
      const textWidth = Math.min(width - 2, WIDTH);

      const head: Row[] = [
        titleRow({ title, subtitle }),
        ...wrapped(problem ? [span(`Error: ${problem}`, "red", "bold")] : [], textWidth),
        [],
      ];
      const about: Row[] =
        height < 12 ? [] : [[], ...wrapped([span(entries[cursor].about)], textWidth), [], []].slice(0, ABOUT_ROWS + 2);
      const lines = entries.flatMap((entry, index): Line[] =>
        entry.section === entries[index - 1]?.section ? [index] : [...(index > 0 ? [undefined] : []), entry, index],
      );
      const room = Math.max(height - head.length - about.length, 1);
      const { shown, top, more } = scrollList(learn, lines, cursor, room, head.length);
      // The headings of a section stay in sight while it scrolls.
      if (typeof shown[0] === "number" && room > 2) shown[0] = entries[shown[0]];
      if (about.length > 0) about[0] = [gap(1), more];
      return [...top, ...indented([...head, ...shown.map(rowOf), ...about], Math.max((width - WIDTH) >> 1, 1))];
    },
  };
}
