import { settleNumbers } from "./deductions.js";
import { MINED, type Survey, UNKNOWN } from "./survey.js";

/** Effort is counted, never timed, so that a position always gets the same answer. */
const MOST_LISTING_STEPS = 50_000;
const MOST_LAYOUTS_SCANNED = 250_000;
const A_MINE = 9;

/** The spot that wins the most layouts with perfect play, or nothing if finding it would take too long. */
export function bestInEndgame(survey: Survey): number | undefined {
  const unknown = survey.unknownSpots();
  const spots = [...unknown.filter((spot) => survey.isSeen(spot)), ...unknown.filter((spot) => !survey.isSeen(spot))];
  const shown = listLayouts(survey, spots);
  const best = shown && new Endgame(shown).bestMove();
  return best === undefined ? undefined : spots[best];
}

/** For each spot, what it would show in each layout, leaving out the mines already proved. */
function listLayouts(survey: Survey, spots: readonly number[]): number[][] | undefined {
  const shown = spots.map((): number[] => []);
  const beside = spots.map((spot) => survey.spotsIn(spot, survey.around[spot]));
  const { state } = survey;
  let steps = 0;
  const extend = (from: number): void => {
    if (++steps > MOST_LISTING_STEPS || settleNumbers(survey) !== 0) return;
    if (survey.minesLeft < 0 || survey.minesLeft > survey.unknownCount) return;
    if (survey.minesLeft === 0 || survey.unknownCount === 0) {
      if (survey.numbers.some((number) => survey.need[number] !== 0)) return;
      for (let index = 0; index < spots.length; index++) {
        let mines = 0;
        for (const other of beside[index]) if (state[other] === MINED) mines++;
        shown[index].push(state[spots[index]] === MINED ? A_MINE : mines);
      }
      return;
    }
    let next = from;
    while (state[spots[next]] !== UNKNOWN) next++;
    for (const isMine of [true, false]) {
      survey.suppose(() => {
        survey.prove(spots[next], isMine);
        extend(next + 1);
      });
    }
  };
  survey.suppose(() => extend(0));
  return steps > MOST_LISTING_STEPS ? undefined : shown;
}

/** Plays every line of a small game against every layout. Moves and layouts are indexes into `shown`. */
class Endgame {
  readonly #shown: readonly number[][];
  readonly #known = new Map<number, number>();
  /** A set of layouts is remembered by the sum of these. */
  readonly #codes: number[];
  #scanned = 0;
  #move: number | undefined;

  constructor(shown: readonly number[][]) {
    this.#shown = shown;
    let code = 1;
    this.#codes = shown[0].map(() => {
      code = Math.imul(code ^ (code >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
      return (code >>> 0) * 256 + (Math.imul(code, 0x85ebca6b) >>> 24);
    });
  }

  bestMove(): number | undefined {
    this.#search(
      this.#codes.map((_, layout) => layout),
      this.#shown.map((_, move) => move),
    );
    return this.#scanned > MOST_LAYOUTS_SCANNED ? undefined : this.#move;
  }

  /** How many of the layouts perfect play wins. */
  #wins(layouts: readonly number[], moves: readonly number[]): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += this.#codes[layout];
    const wins = this.#known.get(key) ?? this.#search(layouts, moves);
    this.#known.set(key, wins);
    return wins;
  }

  #search(layouts: readonly number[], moves: readonly number[]): number {
    this.#scanned += layouts.length;
    if (this.#scanned > MOST_LAYOUTS_SCANNED) return 0;
    const telling: { move: number; safe: number }[] = [];
    for (const move of moves) {
      const shown = this.#shown[move];
      let [values, safe] = [0, 0];
      for (const layout of layouts) {
        if (shown[layout] === A_MINE) continue;
        values |= 1 << shown[layout];
        safe++;
      }
      // A cell that can show only one number tells nothing, here or later.
      if ((values & (values - 1)) !== 0) telling.push({ move, safe });
    }
    telling.sort((a, b) => b.safe - a.safe);
    const onward = telling.map(({ move }) => move);
    // With nothing to learn, only one layout can be won.
    let [most, best] = [1, onward[0]];
    for (const { move, safe } of telling) {
      if (safe <= most) break;
      let wins = safe;
      for (const part of this.#split(layouts, move))
        if (part && wins > most) wins -= part.length - this.#wins(part, onward);
      if (wins > most) [most, best] = [wins, move];
      if (safe === layouts.length) break;
    }
    this.#move = best;
    return most;
  }

  #split(layouts: readonly number[], move: number): (number[] | undefined)[] {
    const shown = this.#shown[move];
    const parts: (number[] | undefined)[] = new Array(A_MINE).fill(undefined);
    for (const layout of layouts) {
      if (shown[layout] === A_MINE) continue;
      parts[shown[layout]] ??= [];
      parts[shown[layout]]?.push(layout);
    }
    return parts;
  }
}
