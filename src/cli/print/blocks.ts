import { sum } from "../../games/common/lists.js";

/** Something that has been measured, in points, and can then be drawn with its top left corner at any place. */
export interface Block {
  readonly width: number;
  readonly height: number;
  readonly draw: (x: number, y: number) => void;
}

/** How far along its room a block stands. */
export const LEFT = 0;
export const CENTRE = 0.5;
export const RIGHT = 1;

export const space = (height: number): Block => ({ width: 0, height, draw: () => {} });

export const aligned = (block: Block, width: number, along: number): Block => ({
  width,
  height: block.height,
  draw: (x, y) => block.draw(x + (width - block.width) * along, y),
});

const lengthOf = (lengths: readonly number[], gap: number) => sum(lengths) + gap * Math.max(lengths.length - 1, 0);

/** Blocks one under another. */
export const column = (blocks: readonly Block[], gap = 0): Block => ({
  width: Math.max(0, ...blocks.map(({ width }) => width)),
  height: lengthOf(
    blocks.map(({ height }) => height),
    gap,
  ),
  draw(x, y) {
    let top = y;
    for (const block of blocks) {
      block.draw(x, top);
      top += block.height + gap;
    }
  },
});

/** Blocks side by side. `down` is how far down the row a shorter one stands, from 0 to 1. */
export function row(blocks: readonly Block[], gap = 0, down = 0): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  return {
    width: lengthOf(
      blocks.map(({ width }) => width),
      gap,
    ),
    height,
    draw(x, y) {
      let left = x;
      for (const block of blocks) {
        block.draw(left, y + (height - block.height) * down);
        left += block.width + gap;
      }
    },
  };
}

/** Cuts a list, in order, into the fewest groups that each fit. An item that fits nowhere is a group by itself. */
export function grouped<T>(items: readonly T[], fits: (group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else groups.push([item]);
  }
  return groups;
}
