import stringWidth from "fast-string-width";

/** Latin letters, arrows, boxes and blocks, which is nearly all that is ever drawn. */
const ALL_NARROW = /^[ -\u02ff\u2190-\u21ff\u2500-\u25fc\u2713\u2248]*$/;

const LEAST_WRAPPED = 30;

/** The columns that text takes on a terminal. */
export const widthOf = (text: string): number => (ALL_NARROW.test(text) ? text.length : stringWidth(text));

export function clipped(text: string, width: number): string {
  if (ALL_NARROW.test(text)) return text.slice(0, Math.max(width, 0));
  let kept = "";
  for (const character of text) {
    if (stringWidth(kept + character) > width) break;
    kept += character;
  }
  return kept;
}

/** Breaks text between words, keeping its indent. The libraries for this take longer to load than the menu does. */
export function wrap(text: string, width: number): string[] {
  const indent = " ".repeat(Math.min(text.length - text.trimStart().length, Math.max(width >> 1, 0)));
  const lines: string[] = [];
  for (let rest = text.trim(); rest !== "" || lines.length === 0; ) {
    const fitting = clipped(rest, width - indent.length) || rest.slice(0, 1);
    const line = fitting === rest ? rest : (/^.*\S(?=\s)/.exec(rest.slice(0, fitting.length + 1))?.[0] ?? fitting);
    lines.push(indent + line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** A line under a margin, broken between words if it goes to a terminal. Elsewhere it stays one line. */
export function hanging(text: string, margin: number, taken = margin): string {
  const room = process.stdout.isTTY ? process.stdout.columns - margin : 0;
  if (room < LEAST_WRAPPED) return text;
  const [first] = wrap(text, room + margin - taken);
  const rest = text.trim().slice(first.trim().length);
  return [first, ...(rest ? wrap(rest.trim(), room) : [])].join(`\n${" ".repeat(margin)}`);
}
