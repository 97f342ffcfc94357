import { type Line, refuse } from "../../common/lines.js";
import { plural } from "../../common/words.js";
import { CERTAIN, type TextReader } from "../../contract/format.js";
import { minesOf } from "../rules/puzzle.js";
import { readLayout } from "./common.js";

const BOARD_LINE = /^board\s*:$/i;
const ROW = /^[*0.\s]+$/;

export const isRawvf = (lines: readonly Line[]): boolean =>
  /^rawvf_version\s*:/i.test(lines[0]?.text ?? "") ||
  [/^board\s*:$|^[*0]+$/i, /^height\s*:/i, /^width\s*:/i].every((pattern) =>
    lines.some(({ text }) => pattern.test(text)),
  );

/** RAWVF is lines of "Option: value", then the board's rows, mostly under "Board:", then a replay's events. */
export function rawvfSections(lines: readonly Line[]) {
  const boardAt = lines.findIndex(({ text }) => BOARD_LINE.test(text) || ROW.test(text));
  if (boardAt < 0) refuse("the RAWVF file is cut short: it has no board", lines.at(-1));
  const options = new Map<string, string>();
  for (const { text } of lines.slice(0, boardAt)) {
    const [name, ...value] = text.split(":");
    options.set(name.trim().toLowerCase(), value.join(":").trim());
  }
  const [width, height] = ["Width", "Height"].map((name) => {
    const value = options.get(name.toLowerCase()) ?? "";
    return /^\d+$/.test(value)
      ? Number(value)
      : refuse(`the RAWVF file has no "${name}:" line with a number`, lines[0]);
  });
  const after = lines.slice(ROW.test(lines[boardAt].text) ? boardAt : boardAt + 1);
  const eventsAt = after.findIndex(({ text }) => /^events\s*:|^-?\d+([.,]\d+)?\s+[a-z]/i.test(text));
  const rows = eventsAt < 0 ? after : after.slice(0, eventsAt);
  const layout = readLayout(rows, { width, height, heading: lines[boardAt] });
  const [stated, found] = [options.get("mines"), minesOf(layout).length];
  if (stated !== undefined && Number(stated) !== found)
    refuse(`the board has ${plural(found, "mine")}, which is not what the "Mines:" line says`, lines[boardAt]);
  return { options, layout, events: after.slice(rows.length) };
}

export const rawvfBoard: TextReader = {
  likeness: (lines) => (isRawvf(lines) ? CERTAIN : 0),
  read: (lines) => ({ game: "mines", layout: rawvfSections(lines).layout }),
};
