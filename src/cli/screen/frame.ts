import { printable } from "../terminal/output.js";
import { type Style, styled } from "../terminal/style.js";

export interface Span {
  readonly text: string;
  readonly style?: Style;
}

export type Row = readonly Span[];

export interface Area {
  readonly width: number;
  readonly height: number;
}

export const span = (text: string, ...style: Style): Span => ({ text, style });

export const gap = (width: number): Span => ({ text: " ".repeat(Math.max(width, 0)) });

export const widthOf = (row: Row): number => row.reduce((width, { text }) => width + text.length, 0);

/** `left` and `right` at the two ends of a row. If both do not fit, `left` gives way. */
export function apart(left: Row, right: Row, width: number): Row {
  const kept = clip(left, width - widthOf(right) - 1);
  return [...kept, gap(width - widthOf(kept) - widthOf(right)), ...right];
}

function clip(row: Row, width: number): Row {
  let room = width;
  return row.flatMap(({ text, style }) => {
    const part = room > 0 ? text.slice(0, room) : "";
    room -= part.length;
    return part ? [{ text: part, style }] : [];
  });
}

/** Breaks text between words, keeping its indent. */
export function wrap(text: string, width: number): string[] {
  const indent = " ".repeat(Math.min(text.length - text.trimStart().length, Math.max(width >> 1, 0)));
  const room = Math.max(width - indent.length, 1);
  const lines = text.trim().match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{1,${room}}`, "g")) ?? [""];
  return lines.map((line) => indent + line);
}

/** Every row reaches the terminal through here, so no text can bring a control code with it. */
export function render(row: Row, width: number, hasColour: boolean): string {
  let [done, run, runStyle] = ["", "", [] as Style];
  for (const { text, style = [] } of clip(row, width)) {
    if (style !== runStyle && `${style}` !== `${runStyle}`) {
      done += styled(printable(run), runStyle, hasColour);
      [run, runStyle] = ["", style];
    }
    run += text;
  }
  return done + styled(printable(run), runStyle, hasColour);
}
