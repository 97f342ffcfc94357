import type { Size } from "../../games/common/grid.js";
import { cellsOnWay } from "../../games/common/grid.js";
import type { Argument } from "../../games/contract/coach.js";
import { argumentLines } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import type { Frame } from "../../games/contract/technique.js";
import type { Action, Overlay, Telling } from "./page.js";
import { said } from "./page.js";

const focusOf = ({ clash, lit, ghosts }: Overlay) => clash?.[0] ?? lit?.[0] ?? ghosts?.at(-1)?.[0];

export const toldFrame = ({ text, ghosts, lit, lines, clash }: Frame): Telling => {
  const overlay = { ghosts, lit, lines, clash };
  return { overlay, message: [said(text)], focus: focusOf(overlay) };
};

/** The last link also points at the cells that the argument settles. One with no frames is a single link. */
export function toldLink(argument: Argument & { readonly basis?: readonly number[] }, link: number): Telling {
  const { frames = [], cells, basis } = argument;
  const told = toldFrame(frames[link] ?? { text: argumentLines(argument).join("\n"), lit: basis });
  const counted = frames.slice(0, link + 1).map(({ text }, index) => `${index + 1}/${frames.length}  ${text}`);
  const words = frames.length > 1 && {
    message: [said(counted[link])],
    earlier: counted.slice(0, -1).map((text) => said(text, "quiet")),
  };
  if (link + 1 < frames.length) return { ...told, ...words };
  return { ...told, ...words, overlay: { ...told.overlay, targets: cells }, focus: cells?.[0] ?? told.focus };
}

/** For an argument that has several links. */
export const LINK_ACTIONS: readonly Action[] = [
  { name: "back", keys: ["left", ","], help: "back through the reason", event: { type: "previousLink" }, isMain: true },
  { name: "on", keys: ["right", "."], help: "on through the reason", event: { type: "nextLink" }, isMain: true },
];

/** A sentence is words, and names that stand for cells. */
export type Phrase = { readonly text: string; readonly cells?: readonly number[] };

/** Finds the cells, and the runs of cells, that a text names. */
export function phrasesOf(text: string, { labels }: Game["look"], size: Size): Phrase[] {
  const name = `(?:${labels.pattern})`;
  return text.split(new RegExp(`\\b(${name}(?:-${name})?)\\b`)).map((part, index) => {
    const ends = index % 2 === 1 ? part.split("-").map((each) => labels.parse(size, each)) : [];
    const [first, last = first] = ends;
    const isNamed = first !== undefined && last !== undefined && !ends.includes(undefined);
    return isNamed ? { text: part, cells: [first, ...cellsOnWay(size, first, last)] } : { text: part };
  });
}
