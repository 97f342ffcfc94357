import { countBits } from "../../common/bits.js";
import type { Frontier } from "./frontier.js";
import type { Box, Group } from "./groups.js";

const SLOT_BITS = 4;

/**
 * Lays out the key of a partly filled group: its mines so far in the lowest bits, and then a slot with the need of
 * each number that is half done. A number hands its slot on when it is done, so most keys are one word.
 */
export class KeyPlan {
  words = 1;
  /** By number: the bit at which its slot starts, and how many of its spots are in boxes still to come. */
  readonly slots: number[] = [];
  readonly room: number[] = [];
  /** By word: what entering the box in hand adds to a key, and what each mine in it takes away. */
  readonly opened: number[] = [];
  readonly perMine: number[] = [];
  /** By number: its need, until it is put in the key. */
  readonly #unmet: number[] = [];
  readonly #free: number[] = [];
  #keepsTotal = true;

  begin({ numbers, boxes }: Group, { around, need }: Frontier, keepsTotal: boolean): void {
    const { slots, room } = this;
    const free = this.#free;
    let mostMines = 0;
    for (let number = 0; number < numbers.length; number++) {
      slots[number] = -1;
      room[number] = countBits(around[numbers[number]]);
      this.#unmet[number] = need[numbers[number]];
      mostMines += need[numbers[number]];
    }
    let end = keepsTotal ? SLOT_BITS * Math.ceil((32 - Math.clz32(mostMines)) / SLOT_BITS) : 0;
    let freed = 0;
    for (const { spots, seenBy } of boxes) {
      for (const number of seenBy) {
        if (slots[number] >= 0) continue;
        slots[number] = freed > 0 ? free[--freed] : end;
        if (slots[number] === end) end += SLOT_BITS;
      }
      for (const number of seenBy) {
        room[number] -= spots.length;
        if (room[number] === 0) free[freed++] = slots[number];
      }
    }
    for (let number = 0; number < numbers.length; number++) room[number] = countBits(around[numbers[number]]);
    this.words = (end + 31) >> 5;
    this.#keepsTotal = keepsTotal;
  }

  /** Moves on to the group's next box. */
  enter({ spots, seenBy }: Box): void {
    const { slots, room, opened, perMine } = this;
    for (let word = 0; word < this.words; word++) opened[word] = perMine[word] = 0;
    if (this.#keepsTotal) perMine[0] = -1;
    for (const number of seenBy) {
      const slot = slots[number];
      room[number] -= spots.length;
      perMine[slot >> 5] += 1 << (slot & 31);
      opened[slot >> 5] += this.#unmet[number] << (slot & 31);
      this.#unmet[number] = 0;
    }
  }
}
