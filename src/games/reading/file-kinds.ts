import type { Format } from "../contract/format.js";
import type { Game } from "../contract/game.js";
import { formatsOf } from "./read.js";
export const PDF = "pdf";
export const SVG = "svg";

export type FileKind = Pick<Format, "name" | "extension">;

/** Every format in which a game's puzzles are written. `board` comes early, as it is what `.txt` usually means. */
export function fileKindsOf(game: Game): FileKind[] {
  const formats = formatsOf(game).map(({ name, extension }) => ({ name, extension }));
  const isUsual = ({ name }: FileKind) => name === "json" || name === "board";
  const drawn = game.illustrator ? [SVG, PDF].map((name) => ({ name, extension: name })) : [];
  return [...formats.filter(isUsual), ...formats.filter((format) => !isUsual(format)), ...drawn];
}
