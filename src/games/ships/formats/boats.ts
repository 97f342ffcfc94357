import { glyphRows } from "../../common/grid.js";
import { checkSize, refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { miscounted } from "../../common/words.js";
import type { TextFormat } from "../../contract/format.js";
import { idOn, isLinkTo, savedGameOf } from "../../reading/collection.js";
import { countsByLength, LARGEST_SIDE, type ShipsPuzzle, steppedFleet, UNKNOWN } from "../rules/puzzle.js";
import { MOST_SHIPS } from "../rules/schema.js";
import { omitsSolution } from "../solver/solve.js";

/** The letters of an ID, and our glyphs in the same order. */
const LETTERS = "WVSLRTBC";
const GLYPHS = ".So<>^v+";
const GAPS = "abcdefghijklmnopqrstuvwxyz";
const DEFAULT_LONGEST = 4;
const LONGEST_IN_BOATS = 9;

/** `WxHfLONGEST,COUNTS:TALLIES,GIVENS`. The counts run from length 1 up; the tallies give the columns first. */
const ID = /^(\d+)(?:x(\d+))?(?:f(\d+))?(?:d[a-z])?S?(,[\d,]*)?:([\d,-]*)([a-zA-Z]*)$/;
/** Mines begins its IDs with a size too, so it takes a fleet, a level or three tallies to tell. */
const BEGINS_ID = /^\d+x\d+(f\d|d[a-z])[\w,]*(#|%23)|^\d+(x\d+)?(?!\d)(f\d[\w,%]*(:|%3A)|[\w,]*:((\d+|-),){3})/;

function readId(id: string) {
  if (id.includes("#"))
    refuse("this is a random seed of Boats, and does not hold the puzzle; copy the game ID instead");
  const match = ID.exec(id);
  if (!match) throw new Refusal("this is not a Boats ID, which reads like 6x6f3,3,2,1:4,0,1,2,1,2,3,0,4,1,1,1,zdS");
  const [width, height, longest] = [match[1], match[2] ?? match[1], match[3] ?? DEFAULT_LONGEST].map(Number);
  checkSize({ width, height }, LARGEST_SIDE);
  const counts = match[4]?.match(/\d+/g)?.slice(0, longest).map(Number);
  if (longest > LARGEST_SIDE || counts?.some((count) => count > MOST_SHIPS)) refuse("the fleet is past the limit");
  const fleet = counts?.flatMap((count, index) => range(count).map(() => index + 1)) ?? steppedFleet(longest);

  const tallies = (match[5].match(/\d+|-/g) ?? []).map((text) => (text === "-" ? null : Number(text)));
  if (tallies.length !== width + height)
    refuse(`the ID has ${miscounted(tallies.length, width + height, "tally", "tallies")}`);
  const cells: string[] = [];
  for (const letter of match[6]) {
    if (!(GAPS + LETTERS).includes(letter)) refuse(`the ID has the given ${letter}, which is not one of ${LETTERS}`);
    cells.push(...(GLYPHS[LETTERS.indexOf(letter)] ?? UNKNOWN.repeat(GAPS.indexOf(letter) + 1)));
    if (cells.length > width * height) refuse("the ID has more givens than the board has cells");
  }
  const givens = glyphRows({ width, cells: range(width * height).map((cell) => cells[cell] ?? UNKNOWN) });
  return { game: "ships", fleet, columns: tallies.slice(0, width), rows: tallies.slice(width), givens };
}

function write({ fleet, rows, columns, givens }: ShipsPuzzle): string {
  if (fleet[0] > LONGEST_IN_BOATS)
    refuse(`Boats takes no ship longer than ${LONGEST_IN_BOATS}, and this fleet has one of ${fleet[0]}`);

  const tallies = [...columns, ...rows].map((tally) => `${tally ?? "-"},`).join("");
  // A last gap is written only in whole runs of 26, as Boats does.
  let [cells, gap] = ["", 0];
  for (const glyph of givens.join("")) {
    if (glyph === UNKNOWN && ++gap < GAPS.length) continue;
    cells += GAPS.charAt(gap - 1) + LETTERS.charAt(GLYPHS.indexOf(glyph));
    gap = 0;
  }
  return `${columns.length}x${rows.length}f${fleet[0]},${countsByLength(fleet)}:${tallies}${cells}\n`;
}

export const boats: TextFormat<ShipsPuzzle> = {
  name: "boats",
  extension: "txt",
  recognises: (line) => BEGINS_ID.test(line) || isLinkTo("Boats", line),
  splitsAt: () => true,
  read: ([line]) => readId(idOn(line)),
  variants: [savedGameOf("Boats", readId)],
  write,
  omits: omitsSolution,
};
