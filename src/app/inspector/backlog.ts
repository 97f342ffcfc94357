import { isMoment, type Message } from "./moment.js";

const MOST_MOMENTS = 2000;
const MOST_CHARACTERS = 16_000_000;

interface Kept<Item> {
  readonly number: number;
  readonly characters: number;
  readonly item: Item;
}

/**
 * Every machine, and the latest moments within a bound. The server keeps each as text and a tab keeps it parsed, by
 * the same rule, so a late tab sees what the first does.
 */
export class Backlog<Item> {
  readonly #machines: Kept<Item>[] = [];
  readonly #moments: Kept<Item>[] = [];
  #characters = 0;

  add(message: Message, characters: number, item: Item): void {
    const kept = { number: message.number, characters, item };
    if (!isMoment(message)) return void this.#machines.push(kept);
    this.#moments.push(kept);
    this.#characters += characters;
    while (this.#moments.length > MOST_MOMENTS || (this.#characters > MOST_CHARACTERS && this.#moments.length > 1))
      this.#characters -= (this.#moments.shift() as Kept<Item>).characters;
  }

  /** The messages after a number, in order. */
  after(number = 0): Kept<Item>[] {
    const later = (all: Kept<Item>[]) => all.slice(all.findLastIndex((kept) => kept.number <= number) + 1);
    return [...later(this.#machines), ...later(this.#moments)].sort((a, b) => a.number - b.number);
  }
}
