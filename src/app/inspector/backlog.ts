import { isMoment, type Machine, type Message, type Moment } from "./moment.js";

const MOST_MOMENTS = 2000;
/** Each moment holds its board, so fewer are kept of a large one. This comes to about 16 MB as JSON. */
const MOST_CELLS = 4_000_000;

const cellsIn = (moment: Moment | undefined) => moment?.board?.drawing?.picture.cells.length ?? 0;

/** Every machine, and the latest moments. The server and each tab keep one, so a late tab sees what the first does. */
export class Backlog {
  readonly machines: Machine[] = [];
  readonly moments: Moment[] = [];
  #cells = 0;

  add(message: Message): void {
    if (!isMoment(message)) return void this.machines.push(message);
    this.moments.push(message);
    this.#cells += cellsIn(message);
    while (this.moments.length > MOST_MOMENTS || this.#cells > MOST_CELLS) this.#cells -= cellsIn(this.moments.shift());
  }

  /** The messages after a number, in order. */
  after(number = 0): Message[] {
    return [...this.machines, ...this.moments]
      .filter((each) => each.number > number)
      .sort((a, b) => a.number - b.number);
  }
}
