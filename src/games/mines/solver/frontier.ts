import { lowestBit } from "../../common/bits.js";
import type { Size } from "../../common/grid.js";
import type { MinesView } from "../rules/puzzle.js";

export const UNKNOWN = 0;
/** Proved safe, but not yet uncovered. */
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;
export const OUTSIDE = 4;

/** A cell's neighbours are bits of a mask with this many to a row, so that a shift lines up two cells' masks. */
export const MASK_ROW = 8;
const NEIGHBOUR_BITS = [0, 1, 2, 8, 10, 16, 17, 18];
export const OWN_BIT = 9;

/** Two numbers can share a neighbour from two cells apart, so the board has a margin that wide. */
const MARGIN = 2;
const ZERO = "0".charCodeAt(0);

const SLAB_BYTES = 2 ** 16;
let slab = new ArrayBuffer(0);
let carved = 0;

/** Zeroed bytes from a shared buffer, since new buffers for each board slow a batch of them. */
export function carve(length: number): Uint8Array {
  if (carved + length > slab.byteLength) [slab, carved] = [new ArrayBuffer(Math.max(length, SLAB_BYTES)), 0];
  const bytes = new Uint8Array(slab, carved, length);
  carved += Int32Array.BYTES_PER_ELEMENT * Math.ceil(length / Int32Array.BYTES_PER_ELEMENT);
  return bytes;
}

/** The bytes of a frontier of the last size used, with every cell covered. Copying them is the quickest way to start. */
let blank = { width: 0, height: 0, bytes: new Uint8Array() };

/**
 * Where the known part of a board meets the unknown: what is proved of each cell, and what each number still needs.
 * Flags play no part. A cell is addressed as a spot, its index in a grid with a margin, so no rule tests for an edge.
 */
export class Frontier implements Size {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly stride: number;
  /** By spot: what it is, a mask of its unknown neighbours, and, only if it is open, how many of those are mines. */
  readonly state: Uint8Array;
  readonly around: Int32Array;
  readonly need: Int8Array;
  /** By bit of a mask: the step from a spot to that neighbour. */
  readonly steps: number[] = new Array(19).fill(0);
  readonly neighbourSteps: readonly number[];
  /** The spots proved safe or mined, in order. */
  readonly proved: number[] = [];
  /** The open spots that may still have unknown neighbours. */
  numbers: number[] = [];
  /** The numbers that changed since a rule last looked at them. */
  stale: number[] = [];
  unknownCount = 0;
  minesLeft = 0;
  /** All of `around`, `need` and `state`. */
  readonly #bytes: Uint8Array;

  /** With no count of mines, `minesLeft` is NaN, and so never equals anything. */
  constructor({ width, height, mines = Number.NaN }: Size & { readonly mines?: number }) {
    // V8 may hold a parsed size as a double, and would then make every spot one.
    this.width = width | 0;
    this.height = height | 0;
    this.mines = mines;
    this.stride = this.width + MARGIN;
    const spots = this.stride * (height + 2 * MARGIN) + MARGIN;
    this.#bytes = carve(6 * spots);
    const start = this.#bytes.byteOffset;
    this.around = new Int32Array(slab, start, spots);
    this.need = new Int8Array(slab, start + 4 * spots, spots);
    this.state = new Uint8Array(slab, start + 5 * spots, spots);
    for (const bit of NEIGHBOUR_BITS) this.steps[bit] = ((bit >> 3) - 1) * this.stride + (bit & 7) - 1;
    this.neighbourSteps = Array.from(NEIGHBOUR_BITS, (bit) => this.steps[bit]);
  }

  /** Takes in the numbers of a view, and deduces nothing yet. With no cells, they are all covered. */
  static of(view: Size & Partial<MinesView>): Frontier {
    const frontier = new Frontier(view);
    frontier.reset(view.cells);
    return frontier;
  }

  /** Starts again, with every cell covered but those that show a digit. */
  reset(cells: readonly string[] = []): void {
    const { width, height, state, around, need } = this;
    if (blank.width !== width || blank.height !== height) this.#drawBlank();
    this.#bytes.set(blank.bytes);
    this.proved.length = 0;
    this.minesLeft = this.mines;
    this.unknownCount = width * height;
    const open: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      const number = cells[cell].charCodeAt(0) - ZERO;
      if (number < 0 || number > 8) continue;
      const spot = this.spotOf(cell);
      need[spot] = number;
      this.#tellNeighbours(spot, false, 1);
      open.push(spot);
    }
    // Only now are they open, so that telling one of another has made none stale.
    for (const spot of open) state[spot] = OPEN;
    this.numbers = open.filter((spot) => around[spot] !== 0 || need[spot] !== 0);
    this.stale = this.numbers.slice();
  }

  #drawBlank(): void {
    const { width, height } = this;
    this.#bytes.fill(0);
    this.state.fill(OUTSIDE);
    for (let cell = 0; cell < width * height; cell++) {
      this.state[this.spotOf(cell)] = UNKNOWN;
      this.#tellNeighbours(this.spotOf(cell), false, -1);
    }
    blank = { width, height, bytes: this.#bytes.slice() };
  }

  spotOf(cell: number): number {
    return (cell + (((cell / this.width) | 0) + 1) * MARGIN + MARGIN * this.stride) | 0;
  }

  cellOf(spot: number): number {
    const inner = spot - MARGIN * this.stride - MARGIN;
    return inner - ((inner / this.stride) | 0) * MARGIN;
  }

  stateOf(cell: number): number {
    return this.state[this.spotOf(cell)];
  }

  /** The neighbours of a spot that a mask picks out: by default, the unknown ones. */
  spotsIn(spot: number, mask = this.around[spot]): number[] {
    const spots: number[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) spots.push(spot + this.steps[lowestBit(rest)]);
    return spots;
  }

  unknownSpots(): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.state[spot] === UNKNOWN) spots.push(spot);
    return spots;
  }

  /** Whether a number lies beside the spot. */
  isSeen(spot: number): boolean {
    for (const step of this.neighbourSteps) if (this.state[spot + step] === OPEN) return true;
    return false;
  }

  proveAll(spot: number, mask: number, isMine: boolean): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) this.prove(spot + this.steps[lowestBit(rest)], isMine);
  }

  prove(spot: number, isMine: boolean): void {
    this.state[spot] = isMine ? MINED : SAFE;
    this.proved.push(spot);
    this.#tellNeighbours(spot, isMine, 1);
  }

  /** Uncovers a spot that is proved safe, given how many of its unknown neighbours are mines. */
  open(spot: number, need: number): void {
    this.state[spot] = OPEN;
    this.need[spot] = need;
    if (this.around[spot] === 0) return;
    this.numbers.push(spot);
    this.stale.push(spot);
  }

  /** Forgets the numbers that have no unknown neighbours. */
  dropSpentNumbers(): void {
    this.numbers = this.numbers.filter((spot) => this.around[spot] !== 0 && this.state[spot] === OPEN);
  }

  /** Runs `work`, then takes back all that it proved and opened. */
  suppose<T>(work: () => T): T {
    const { numbers } = this;
    const [provedCount, numberCount] = [this.proved.length, numbers.length];
    const result = work();
    while (this.proved.length > provedCount) {
      const spot = this.proved.pop() as number;
      this.#tellNeighbours(spot, this.state[spot] === MINED, -1);
      this.state[spot] = UNKNOWN;
    }
    numbers.length = numberCount;
    this.numbers = numbers;
    this.stale.length = 0;
    return result;
  }

  /** Runs `work` as if a spot, which may not be proved yet, were uncovered and needed so many mines. */
  supposeOpen<T>(spot: number, need: number, work: () => T): T {
    const was = this.state[spot];
    const result = this.suppose(() => {
      if (was === UNKNOWN) this.prove(spot, false);
      this.open(spot, need);
      return work();
    });
    this.state[spot] = was;
    return result;
  }

  /** `direction` is -1 to take a proof back. This is a third of the work of making a board, and a loop is slower. */
  #tellNeighbours(spot: number, isMine: boolean, direction: 1 | -1): void {
    const found = isMine ? direction : 0;
    const above = spot - this.stride;
    const below = spot + this.stride;
    this.unknownCount -= direction;
    this.minesLeft -= found;
    tell(this, below + 1, 0, found);
    tell(this, below, 1, found);
    tell(this, below - 1, 2, found);
    tell(this, spot + 1, MASK_ROW, found);
    tell(this, spot - 1, MASK_ROW + 2, found);
    tell(this, above + 1, 2 * MASK_ROW, found);
    tell(this, above, 2 * MASK_ROW + 1, found);
    tell(this, above - 1, 2 * MASK_ROW + 2, found);
  }
}

/** Takes the neighbour at a bit out of a spot's mask, or puts it back. A number that is still in use becomes stale. */
function tell({ state, around, need, stale }: Frontier, spot: number, bit: number, found: number): void {
  const mask = around[spot] ^ (1 << bit);
  around[spot] = mask;
  if (state[spot] !== OPEN) return;
  const left = need[spot] - found;
  need[spot] = left;
  if ((mask | left) !== 0) stale.push(spot);
}
