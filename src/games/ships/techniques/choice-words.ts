import { eitherOf, isOrAre } from "../../common/words.js";
import type { News } from "../solver/board/known.js";
import { type Choice, type Chooser, fillingsOf, growthsOf, lastCellsOf, placesOf } from "../solver/proofs/choices.js";
import { ABOVE } from "../solver/proofs/proof.js";
import { finestOf, type Way } from "../solver/proofs/way.js";
import type { Names } from "./names.js";
import { aShip, cellSight, countOf, countSight, lettered, shipSight, spelt } from "./phrases.js";
import { futureOf, type Gap, isTaken, roomFor, roomSight, sayFuture, sayLimits, sayRoom, spaceIn } from "./room.js";
import type { Sight } from "./statement.js";
import { type Situation, type Statement, type SupposedShip, stating } from "./statement.js";

/** A choice, in the situation where it is made. */
export interface ChoiceScene extends Situation {
  readonly choice: Choice;
}

interface WayScene extends ChoiceScene {
  readonly way: Way;
}

/** How a kind of choice is put into words. */
interface ChoiceWords {
  /** What its ways are, and why there are no others. */
  readonly open: (scene: ChoiceScene) => Statement;
  /** What is supposed in one way, to follow "Try". */
  readonly name: (scene: WayScene) => Statement;
}

/** The whole ships that a way stands for, but for those that a supposed ship is in the way of. */
export const gapsIn = (situation: Situation, way: Way): Gap[] =>
  finestOf(way)
    .map(({ line, ship }) => ({ line, mask: ship, cells: situation.board.cellsAt(line, ship) }))
    .filter(({ cells }) => !isTaken(situation, cells));

export const shipOf = (situation: Situation, way: Way) => ({
  line: lettered(situation.board, way.line),
  places: gapsIn(situation, way).map(({ cells }) => cells),
  covers: situation.board.cellsAt(way.line, way.ship),
});

const extentOf = ({ places }: SupposedShip): number[] => [...new Set(places.flat())];

const shipWaySight = (ship: ReturnType<typeof shipOf>): Sight => ({ lines: [ship.line], lit: extentOf(ship) });

const cellsSight = ({ ship, water }: News): Sight => ({ lit: [...ship, ...water] });

/** Such as "at aG-aI", or "within aG-aJ, where it must cover aH-aI". */
function sayPlace(ship: SupposedShip, names: Names): string {
  const extent = extentOf(ship);
  const where = names.places([extent], "or");
  if (extent.length === ship.covers.length) return `at ${where}`;
  return `within ${where}${ship.covers.length > 0 ? `, where it must cover ${names.cells(ship.covers)}` : ""}`;
}

const PLACES: ChoiceWords = {
  open: stating("places", {
    facts: (scene) => roomFor(scene, scene.choice.subject),
    look: roomSight,
    say: sayRoom,
  }),
  name: stating("place", {
    facts: (scene) => ({ ...shipOf(scene, scene.way), length: scene.choice.subject, left: scene.choice.need }),
    look: shipWaySight,
    say: (ship, names) =>
      `${ship.left === 1 ? `the ${ship.length}-ship` : aShip(ship.length)} ${sayPlace(ship, names)}`,
  }),
};

const GROWTHS: ChoiceWords = {
  open: stating("growths", {
    facts: (scene) => futureOf(scene, scene.choice.subject),
    look: shipSight,
    say: sayFuture,
  }),
  name: stating("growth", {
    facts: (scene) => shipOf(scene, scene.way),
    look: shipWaySight,
    say(ship, names) {
      const lengths = [...new Set(ship.places.map(({ length }) => length))];
      return `${lengths.length > 1 ? `a ship of ${eitherOf(lengths.map(String))}` : aShip(lengths[0])} ${sayPlace(ship, names)}`;
    },
  }),
};

/** What a way says of the unknown cells of its line. */
const marksOf = ({ board, way: { line, ship, water } }: WayScene) => ({
  line: lettered(board, line),
  ship: board.cellsAt(line, ship & board.unknown[line]),
  water: board.cellsAt(line, water & board.unknown[line]),
});

const FILLINGS: ChoiceWords = {
  open: stating("fillings", {
    facts: ({ board, fleet, choice }) => ({
      ...countOf(board, choice.subject),
      longest: choice.omitsLongRuns ? Math.max(fleet.longest, 1) : undefined,
    }),
    look: countSight,
    say({ line, tally, found, unknown, longest }, names) {
      const need = tally - found.length;
      const spare = unknown.length - need;
      const water = `${names.line(line)} needs ${need} ${found.length > 0 ? "more " : ""}ship cells and has ${unknown.length} unknown cells, so ${spelt(spare)} of those ${isOrAre(spare)} water`;
      return longest
        ? `${water}. No ship left is longer than ${longest}, so the water must break up any longer run`
        : water;
    },
  }),
  name: stating("filling", {
    facts: marksOf,
    look: ({ line, water }) => ({ lines: [line], lit: water }),
    say: ({ line, water }, names) => `water at ${names.cells(water)}, and ship in the rest of ${names.line(line)}`,
  }),
};

const LAST_CELLS: ChoiceWords = {
  open: stating("last-cells", {
    facts: ({ board, choice }) => countOf(board, choice.subject),
    look: countSight,
    say: ({ line, found, unknown }, names) =>
      `${names.line(line)} needs just one ${found.length > 0 ? "more " : ""}ship cell, and has ${spelt(unknown.length)} places for it`,
  }),
  name: stating("last-cell", {
    facts: marksOf,
    look: ({ line, ship }) => ({ lines: [line], lit: ship }),
    say: ({ line, ship }, names) => `ship at ${names.cells(ship)}, and water in the rest of ${names.line(line)}`,
  }),
};

const VALUES: ChoiceWords = {
  open: stating("values", {
    facts: ({ choice }) => ({ cell: choice.subject }),
    look: cellSight,
    say: ({ cell }, names) => `${names.cell(cell)} is either ship or water`,
  }),
  name: stating("value", {
    facts: marksOf,
    look: cellsSight,
    say: ({ ship, water }, names) =>
      ship.length > 0 ? `ship at ${names.cells(ship)}` : `water at ${names.cells(water)}`,
  }),
};

const WORDS = new Map<Chooser, ChoiceWords>([
  [placesOf, PLACES],
  [growthsOf, GROWTHS],
  [fillingsOf, FILLINGS],
  [lastCellsOf, LAST_CELLS],
]);

export const wordsFor = ({ chooser }: Choice): ChoiceWords => WORDS.get(chooser) ?? VALUES;

/** Ways that an earlier step, or an earlier part of this one, has ruled out. */
export const stateCited = stating("cited", {
  facts: (ways: readonly { way: Statement; step: number }[]) => ({ ways }),
  look: ({ ways }, names) => ({ lit: ways.flatMap(({ way }) => way.look(names).lit ?? []) }),
  say: ({ ways }, names) =>
    names.isDrawn && ways.length > 1
      ? `${spelt(ways.length)} of the ways, those highlighted, are already ruled out`
      : `already ruled out: ${ways.map(({ way, step }) => `${way.say(names)} (${step === ABOVE ? "above" : `step ${step}`})`).join("; ")}`,
});

/** The places that were not tried, which are too few for all the ships. */
export const stateUntried = stating("untried", {
  facts: (scene: ChoiceScene & { readonly ways: readonly Way[]; readonly breaks: boolean }) => ({
    ...spaceIn(
      scene,
      scene.ways.flatMap((way) => gapsIn(scene, way)).sort((a, b) => a.line - b.line || a.mask - b.mask),
    ),
    length: scene.choice.subject,
    left: scene.choice.need,
    breaks: scene.breaks,
  }),
  look: ({ stretches, lines }) => ({ lit: stretches.flat(), lines }),
  say(facts, names) {
    const { stretches, holds, length, left, breaks } = facts;
    const ships = `only ${spelt(holds)} of the ${spelt(left)} ${length}-ships`;
    const rest = `the room that is left, ${names.places(stretches)}, holds ${ships}${sayLimits(facts, names)}`;
    return breaks ? rest : `${rest}. So one of the places tried is used`;
  },
});

/** A supposed ship whose places have all been spoilt by what followed. */
export const stateSpoilt = stating("spoilt", {
  facts: (ship: SupposedShip) => ship,
  look: ({ places }) => ({ lit: places.flat() }),
  say: (ship, names) => `the ship being tried no longer fits within ${names.cells(extentOf(ship))}`,
});

interface Tried extends News {
  /** How many of the ways that were tried failed, and how many did not. */
  readonly failed: number;
  readonly open: number;
  /** Whether other ways need no look, since they have these marks outright. */
  readonly hasGranted: boolean;
  readonly hasUntried: boolean;
}

/** Leads from the ways of a choice to what they settle. */
export const stateConclusion = stating("conclusion", {
  facts: (tried: Tried) => tried,
  look: cellsSight,
  say(facts, names) {
    const { ship, water, failed, open, hasGranted, hasUntried } = facts;
    if (hasGranted && open === 0 && failed > 0 && ship.length + water.length === 1) {
      const [is, isNot] = ship.length > 0 ? ["ship", "water"] : ["water", "ship"];
      return `${failed > 1 ? "every way with" : "trying"} ${isNot} at ${names.cells([...ship, ...water])} fails, so it is ${is}`;
    }
    const result = names.outcome(facts);
    if (hasUntried) return `whichever places they take, ${result}`;
    if (open === 1 && !hasGranted) return failed > 0 ? `every way but one fails, so ${result}` : `so ${result}`;
    if (failed > 0) return `in every way that does not fail, ${result}`;
    if (open === 0) return `wherever it does that, ${result}`;
    return `${open === 2 && !hasGranted ? "either way" : "in every case"}, ${result}`;
  },
});
