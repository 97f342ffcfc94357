import { beside, bitsOf, countBits, span } from "../../common/bits.js";
import { groupBy, sum } from "../../common/lists.js";
import { eitherOf, listOf } from "../../common/words.js";
import { runAt } from "../solver/proofs/choices.js";
import { MOST_NAMED, type Names } from "./names.js";
import { lengthsLeft, lettered, linesOf, rowsOf, sayLengths, spelt } from "./phrases.js";
import type { Sight, Situation } from "./statement.js";

// Where the ships that are left can lie, and why nowhere else: the facts that several techniques share.

/** Cells in a row along a line, none of them water or part of a finished ship. */
export interface Gap {
  readonly line: number;
  readonly mask: number;
  readonly cells: readonly number[];
}

const OBSTACLES = {
  touch: "touch another ship",
  middle: "end on a middle piece",
  supposed: "take a cell of the ship being tried",
};

/** What keeps a ship out of the gaps that are long enough for it. */
export interface Obstacles {
  /** The lines whose tallies it would exceed. */
  readonly overfilled: readonly number[];
  readonly others: readonly (keyof typeof OBSTACLES)[];
}

function gapsOf({ board, fleet }: Situation, length: number): Gap[] {
  const finished = new Set(linesOf(board).flatMap((line) => board.cellsAt(line, fleet.finished[line])));
  return (length === 1 ? rowsOf(board) : linesOf(board)).flatMap((line) =>
    bitsOf(board.room(line))
      .filter((start) => start + length < 32 && (span(start, length) & ~board.room(line)) === 0)
      .map((start) => ({ line, mask: span(start, length), cells: board.cellsAt(line, span(start, length)) }))
      .filter(({ cells }) => !cells.some((cell) => finished.has(cell))),
  );
}

/** Whether a ship on these cells would take part of a supposed ship, without being that ship. */
export const isTaken = ({ supposed }: Situation, cells: readonly number[]): boolean =>
  supposed.some(
    ({ covers, places }) =>
      covers.some((cell) => cells.includes(cell)) && !places.some((place) => `${place}` === `${cells}`),
  );

function obstacleIn(situation: Situation, { line, mask, cells }: Gap) {
  const { board } = situation;
  const ends = mask & ~((mask << 1) & (mask >>> 1));
  const flanks = cells.length === 1 ? board.ship[line - 1] | board.ship[line + 1] : 0;
  if (countBits(mask & board.unknown[line]) > board.need(line)) return "tally";
  if (beside(mask) & ~mask & board.ship[line] || mask & flanks) return "touch";
  if (ends & board.middle[line]) return "middle";
  return isTaken(situation, cells) ? "supposed" : undefined;
}

/** Sorts gaps into those where a ship can lie, and what is in the way in the others. */
function sift(situation: Situation, gaps: readonly Gap[]): { open: Gap[]; obstacles: Obstacles } {
  const byObstacle = groupBy(gaps, (gap) => obstacleIn(situation, gap));
  const overfilled = new Set(byObstacle.get("tally")?.map(({ line }) => lettered(situation.board, line)));
  const others = (["touch", "middle", "supposed"] as const).filter((obstacle) => byObstacle.has(obstacle));
  return {
    open: byObstacle.get(undefined) ?? [],
    obstacles: { overfilled: [...overfilled].sort((a, b) => a - b), others },
  };
}

/** Such as "overfill row a or row b". It is empty if only water is in the way. */
function sayObstacles({ overfilled, others }: Obstacles, names: Names): string {
  const isBrief = overfilled.length <= (others.length > 0 ? 2 : MOST_NAMED);
  const overfill = overfilled.length > 0 ? [`overfill ${isBrief ? names.lines(overfilled, "or") : "a line"}`] : [];
  const harms = [...overfill, ...others.map((obstacle) => OBSTACLES[obstacle])];
  return isBrief && overfilled.length > 1 ? harms.join(", or ") : eitherOf(harms);
}

/** Why a ship lies nowhere else, as an aside. `lead` names the ship and the places. */
export function aside(lead: string, obstacles: Obstacles, names: Names): string {
  const harm = sayObstacles(obstacles, names);
  return harm && ` (${lead} would ${harm})`;
}

/** The stretches that some gaps for one length make up, and how many ships they hold at most. */
export function spaceIn({ board, fleet }: Situation, gaps: readonly Gap[]) {
  const lines = [...groupBy(gaps, ({ line }) => line)].map(([line, own]) => {
    let [fit, used] = [0, 0];
    for (const { mask } of own) if ((mask & used) === 0) [fit, used] = [fit + 1, mask | beside(mask)];
    const allowed = Math.floor((board.tally[line] - countBits(fleet.finished[line])) / own[0].cells.length);
    const cells = [...new Set(own.flatMap((gap) => gap.cells))];
    return { line: lettered(board, line), cells, most: Math.min(fit, allowed), isLimited: allowed < fit };
  });
  return {
    stretches: lines.map(({ cells }) => cells),
    lines: lines.map(({ line }) => line),
    holds: sum(lines.map(({ most }) => most)),
    /** The lines that have space for more ships than their tallies allow. */
    limits: lines.filter(({ isLimited }) => isLimited).map(({ line, most }) => ({ line, most })),
  };
}

export function sayLimits({ limits }: ReturnType<typeof spaceIn>, names: Names): string {
  const parts = limits.map(({ line, most }) => `the tally of ${names.line(line)} allows only ${spelt(most)} there`);
  return parts.length > 0 ? `, as ${listOf(parts, { most: Infinity })}` : "";
}

/** Where the ships of a length can lie. */
export function roomFor(situation: Situation, length: number) {
  const { open, obstacles } = sift(situation, gapsOf(situation, length));
  const { left, count } = situation.fleet;
  return { length, left: left[length], count: count[length], obstacles, ...spaceIn(situation, open) };
}

export type Room = ReturnType<typeof roomFor>;

/** "the 4-ship", "the last 3-ship", "the last two 2-ships". */
const theShips = ({ length, left, count }: Room): string =>
  `the ${left < count ? "last " : ""}${left === 1 ? `${length}-ship` : `${spelt(left)} ${length}-ships`}`;

export function sayRoom(room: Room, names: Names): string {
  const { length, left, stretches, obstacles } = room;
  const [ships, it] = [theShips(room), left > 1 ? "one" : "it"];
  if (stretches.length === 0) {
    const why = aside(`in every gap that is long enough, ${it}`, obstacles, names);
    return why ? `no place is left for ${ships}${why}` : `no gap is long enough for ${ships}`;
  }
  const isExact = stretches.every((cells) => cells.length === length);
  const where = `${isExact ? "at" : "within"} ${names.places(stretches, left > 1 ? "and" : "or")}`;
  return `${ships} can lie only ${where}${aside(`in any other gap ${it}`, obstacles, names)}`;
}

export const roomSight = (room: Room): Sight => ({
  name: `the room for ${theShips(room)}`,
  lit: room.stretches.flat(),
  lines: room.lines,
});

const gapsLeft = (situation: Situation): Gap[] =>
  lengthsLeft(situation.fleet).flatMap((length) => gapsOf(situation, length));

/** What keeps every ship that is left off these cells. */
export const obstaclesOn = (situation: Situation, cells: readonly number[]): Obstacles =>
  sift(
    situation,
    gapsLeft(situation).filter((gap) => cells.some((cell) => gap.cells.includes(cell))),
  ).obstacles;

/** The unfinished ship at a cell, and what it can become. */
export function futureOf(situation: Situation, cell: number) {
  const { board, fleet } = situation;
  const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
  const runIn = (line: number, at: number) => board.cellsAt(line, runAt(board.ship[line], at));
  const across = runIn(row, column);
  const run = across.length > 1 ? across : runIn(board.columnLine(column), row);
  const gaps = gapsLeft(situation).filter(({ cells }) => run.every((each) => cells.includes(each)));
  const { open, obstacles } = sift(situation, gaps);
  return { run, lengths: lengthsLeft(fleet), places: open.map(({ cells }) => cells), obstacles };
}

export type Future = ReturnType<typeof futureOf>;

export function sayFuture({ run, lengths, places, obstacles }: Future, names: Names): string {
  const [ship, fleet] = [`the ship at ${names.cells(run)}`, sayLengths(lengths)];
  if (lengths.length === 0) return `${fleet}, so ${ship} is one too many`;
  if (places.length === 0)
    return `${fleet}, and ${ship} cannot become one of them${aside("where it has the space, it", obstacles, names) || ", for lack of space"}`;
  const longer = places.filter((cells) => cells.length > run.length);
  const growth =
    longer.length > 2
      ? `grow within ${names.places(joinedUp(longer), "or")}`
      : longer.length > 0
        ? `become ${names.places(longer, "or")}`
        : "";
  const futures = [longer.length < places.length && "stay as it is", growth].filter(Boolean).join(", or ");
  return `${fleet}, so ${ship} can only ${futures}${aside("any other way, it", obstacles, names)}`;
}

/** A ship's places, as one stretch across and one down. */
const joinedUp = (places: readonly (readonly number[])[]): number[][] =>
  [...groupBy(places, ([first, second]) => second - first).values()].map((each) => [...new Set(each.flat())]);
