import type { ActorRefFrom, AnyActorRef } from "xstate";
import { LEAP } from "../../app/pages/cursor.js";
import type { ListEntry, ListPage } from "../../app/pages/list.js";
import { PROGRESS_HEADINGS, pickerPage } from "../../app/pages/list.js";
import { clamp } from "../../games/common/lists.js";
import type { Area, Row, Style } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import type { pickerMachine } from "../../machines/lobby/picker.js";
import { widthOf } from "../terminal/text.js";
import { blankRows, indented, rowWidth, shortened, wrapped } from "./frame.js";
import { titleRow } from "./scene.js";
import type { Binding, Screen, Surroundings } from "./screen.js";

const WIDTH = { least: 52, ofWords: 74, ofLabel: 32 };
/** Of a technique's level, and of each heading of its progress. */
const CELL_WIDTHS = [8, 6, 9, 8, 13];
const ABOUT_ROWS = 2;

/** A row of a list: an entry by its place, the heading over an entry, or nothing. */
type Line = number | ListEntry | undefined;

/** What each row of an actor's list last showed, for the mouse. */
const DRAWN = new WeakMap<AnyActorRef, readonly Line[]>();

const inColumns = (cells: readonly string[]) =>
  cells.map((text, column) => text[column === 0 ? "padEnd" : "padStart"](CELL_WIDTHS[column])).join("");

/** Headings always, and blank rows over them where the list leaves room. */
function linesOf(entries: readonly ListEntry[], room: number): Line[] {
  const lines = entries.flatMap((entry, index): Line[] =>
    entry.section === entries[index - 1]?.section ? [index] : [...(index > 0 ? [undefined] : []), entry, index],
  );
  return lines.length > room ? lines.filter((line) => line !== undefined) : lines;
}

function rowOf(line: Line, { entries, cursor }: ListPage, labelWidth: number): Row {
  if (line === undefined) return [];
  if (typeof line === "object") {
    const heading = span(line.section ?? "", "cyan", "bold");
    if (!line.figures) return [heading];
    return [
      heading,
      gap(labelWidth + 7 - heading.text.length),
      span(inColumns(["level", ...PROGRESS_HEADINGS]), "dim"),
    ];
  }
  const { label, note = "", level = "", figures, isDone, isDue } = entries[line];
  const style: Style = isDue ? ["magenta", "bold"] : figures?.[0] ? [] : ["dim"];
  return [
    ...(line === cursor ? [span("> ", "bold"), span(` ${label} `, "inverse", "bold")] : [span(`   ${label} `)]),
    gap(labelWidth - widthOf(label)),
    span(isDone ? " ✓ " : "   ", "green", "bold"),
    span(figures ? inColumns([level, ...figures]) : note, ...style),
  ];
}

/** Draws the lines that fit, with the cursor's near the middle. */
function drawList(actor: AnyActorRef, page: ListPage, { width, height }: Area): Row[] {
  const { question, problem, entries, cursor } = page;
  const [wordsWidth, { about }] = [Math.min(width - 2, WIDTH.ofWords), entries[cursor]];
  const head = [titleRow(page), ...wrapped(problem ? [span(`Error: ${problem}`, "red", "bold")] : [], wordsWidth)];
  const foot = about && height >= 12 ? [[], ...wrapped([span(about)], wordsWidth), []].slice(0, 1 + ABOUT_ROWS) : [];
  const room = Math.max(height - head.length - 2 - foot.length, 1);
  const lines = linesOf(entries, room);
  const first = clamp(lines.indexOf(cursor) - (room >> 1), 0, Math.max(lines.length - room, 0));
  const shown = lines.slice(first, first + room);
  // The heading of a section stays in sight while it scrolls.
  if (typeof shown[0] === "number" && entries[shown[0]].section && room > 2) shown[0] = entries[shown[0]];
  const more = [first > 0 && "↑", first + room < lines.length && "↓"].filter(Boolean).join("");
  head.push([span(question), span(more && `  more ${more}`, "dim")], []);

  const widest = entries.reduce((most, { label }) => Math.max(most, widthOf(label)), 0);
  const rows = [...head, ...shown.map((line) => rowOf(line, page, Math.min(widest, WIDTH.ofLabel))), ...foot];
  const top = Math.floor((room - shown.length) / 3);
  const left = (width - Math.max(about ? WIDTH.ofWords : WIDTH.least, ...rows.map(rowWidth))) >> 1;
  DRAWN.set(actor, [...Array(top + head.length), ...shown]);
  return [
    ...blankRows(top),
    ...indented(
      rows.map((row) => shortened(row, width - 2)),
      Math.max(left, 1),
    ),
  ];
}

/** A list whose actor keeps the cursor, and takes `point`. `waysOut` are the last of its keys. */
export function listScreen(
  actor: AnyActorRef,
  page: ListPage,
  { area }: Surroundings,
  choose: (place: number) => void,
  waysOut: Binding[],
): Screen {
  const { entries, cursor } = page;
  // In a list of thousands, a longer leap brings any line within a few dozen keys.
  const leap = Math.max(LEAP, Math.round(Math.sqrt(entries.length)));
  const pointAt = (cursor: number) => actor.send({ type: "point", cursor });
  const moveBy = (places: number) => pointAt(clamp(cursor + places, 0, entries.length - 1));
  const next = Math.max(
    entries.findIndex(({ section }, place) => place > cursor && section !== entries[cursor].section),
    0,
  );
  const hasSections = entries[next].section !== entries[cursor].section;
  return {
    bindings: [
      {
        keys: ["up", "k", "down", "j"],
        label: "↑↓",
        word: "move",
        help: "move; so do j and k",
        run: (key) => pointAt(cursor + (["up", "k"].includes(key) ? -1 : 1)),
      },
      {
        keys: ["pageup", "pagedown"],
        help: `move ${leap} lines`,
        run: (key) => moveBy(key === "pageup" ? -leap : leap),
      },
      {
        keys: ["enter", "space", "right", "l"],
        label: "enter",
        word: "choose",
        help: "choose; so does a click",
        run: () => choose(cursor),
      },
      ...(hasSections
        ? [{ keys: ["tab"], word: entries[next].section, help: "the next section", run: () => pointAt(next) }]
        : []),
      ...waysOut,
    ],
    mouse({ action, y }) {
      const line = DRAWN.get(actor)?.[y];
      if (action.startsWith("wheel")) moveBy(action === "wheel-up" ? -1 : 1);
      if (action !== "press" || typeof line !== "number") return;
      pointAt(line);
      choose(line);
    },
    draw: () => drawList(actor, page, area),
  };
}

export function pickerScreen(picker: ActorRefFrom<typeof pickerMachine>, surroundings: Surroundings): Screen {
  const snapshot = picker.getSnapshot();
  const back = { keys: ["escape", "left", "h", "backspace"], label: "esc", word: "back", help: "back" };
  return listScreen(picker, pickerPage(snapshot.context), surroundings, () => picker.send({ type: "choose" }), [
    ...(snapshot.can({ type: "back" }) ? [{ ...back, run: () => picker.send({ type: "back" }) }] : []),
    { keys: ["q"], word: "quit", help: "leave", run: () => picker.send({ type: "quit" }) },
  ]);
}
