import { checkSize, refuse } from "../../common/lines.js";
import { Refusal } from "../../common/refusal.js";
import { eitherOf, quoted } from "../../common/words.js";
import { type Dimensions, LARGEST_SIDE } from "./puzzle.js";

export const NAMED_SIZES = new Map([
  ["beginner", "9x9/10"],
  ["intermediate", "16x16/40"],
  ["expert", "30x16/99"],
]);

const SIZE = /^(\d+)\s*[x×]\s*(\d+)(?:\s*\/\s*(\d+))?$/;

const spelledOut = (text: string) => NAMED_SIZES.get(text.trim().toLowerCase()) ?? text.trim().toLowerCase();

export const looksLikeSize = (text: string): boolean => SIZE.test(spelledOut(text));

function checkDimensions({ width, height, mines }: Dimensions): void {
  checkSize({ width, height }, LARGEST_SIDE);
  const most = width * height - 1;
  if (most === 0) refuse("a board needs at least 2 cells");
  if (mines < 1 || mines > most) refuse(`a ${width}x${height} board takes 1 to ${most} mines, not ${mines}`);
}

/** With a `density`, the count of mines may be left out. */
export function parseSize(text: string, density = Number.NaN): Dimensions {
  const [, across, down, count] = SIZE.exec(spelledOut(text)) ?? [];
  const [width, height] = [Number(across), Number(down)];
  const mines = count === undefined ? Math.round(width * height * density) : Number(count);
  if (!Number.isInteger(mines)) {
    throw new Refusal(
      `${quoted(text)} is not a size; write ${eitherOf([...NAMED_SIZES.keys(), "WIDTHxHEIGHT/MINES"])}`,
    );
  }
  checkDimensions({ width, height, mines });
  return { width, height, mines };
}

export function sizeName({ width, height, mines }: Dimensions): string {
  const size = `${width}x${height}/${mines}`;
  return [...NAMED_SIZES].find(([, each]) => each === size)?.[0] ?? size;
}
