import { range } from "../../games/common/lists.js";
import { printable } from "../../games/common/words.js";
import type { Row, Span } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import { styled } from "../terminal/style.js";
import { clipped, widthOf, wrap } from "../terminal/text.js";

export const rowWidth = (row: Row): number => row.reduce((width, { text }) => width + widthOf(text), 0);

export function clip(row: Row, width: number): Row {
  let room = width;
  return row.flatMap(({ text, style }) => {
    const part = clipped(text, room);
    room = part.length < text.length ? 0 : room - widthOf(part);
    return part ? [{ text: part, style }] : [];
  });
}

/** Like `clip`, but it shows that something is left out. */
export const shortened = (row: Row, width: number): Row =>
  rowWidth(row) > width && width > 0 ? [...clip(row, width - 1), span("…", "dim")] : clip(row, width);

/** `left` and `right` at the two ends of a row. If both do not fit, `left` gives way. */
export function apart(left: Row, right: Row, width: number): Row {
  const kept = shortened(left, width - rowWidth(right) - 1);
  return [...kept, gap(width - rowWidth(kept) - rowWidth(right)), ...right];
}

export const blankRows = (count: number): Row[] => range(Math.max(count, 0)).map(() => []);

export const indented = (rows: readonly Row[], by: number): Row[] => rows.map((row) => [gap(by), ...row]);

/** Each span is a paragraph. */
export const wrapped = (paragraphs: readonly Span[], width: number): Row[] =>
  paragraphs.flatMap(({ text, style }) =>
    text.split("\n").flatMap((line) => wrap(printable(line), width).map((part) => [{ text: part, style }])),
  );

/** For a terminal that draws blocks and arrows double width, or not at all. */
const ASCII_PICTURES: Record<string, string> = { "▗█▖": "/#\\", "▝█▘": "\\#/", "▐█▌": "|#|" };
const [DRAWN, IN_ASCII] = ["·≈□●◀▶■░▒▓✓━─┄←↑↓→▸…▲▼", ".=Oo<>#.:%+=-~<^v>>~^v"];

const inAscii = (text: string) =>
  text.replace(
    /[▗▝▐][█▒][▖▘▌]|[·≈…\u2190-\u21ff\u2500-\u2713]/g,
    (drawn) => ASCII_PICTURES[drawn.replace("▒", "█")] ?? IN_ASCII[DRAWN.indexOf(drawn)] ?? "#",
  );

export interface Rendering {
  readonly hasColour: boolean;
  readonly isAscii: boolean;
}

/** Every row reaches the terminal through here, so no text can bring a control code with it. */
export function render(rows: readonly Row[], width: number, { hasColour, isAscii }: Rendering): string[] {
  const rendered = (part: Span) => {
    const text = printable(isAscii ? inAscii(part.text) : part.text);
    return { codes: text && styled(text, part.style ?? [], hasColour), width: widthOf(text) };
  };
  return rows.map((row) => {
    let [line, room] = ["", width];
    for (const part of row) {
      const whole = rendered(part);
      if (whole.width > room) return line + rendered({ ...part, text: clipped(part.text, room) }).codes;
      line += whole.codes;
      room -= whole.width;
    }
    return line;
  });
}
