import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { range, sum } from "../../../src/games/common/lists.js";
import { seeded } from "../../../src/games/common/random.js";
import { argumentOf } from "../../../src/games/mines/coach/argument.js";
import { Deducer } from "../../../src/games/mines/coach/deducer.js";
import { explain } from "../../../src/games/mines/coach/explain.js";
import { Frontier } from "../../../src/games/mines/solver/frontier.js";
import { never } from "../../support/games.js";
import { around } from "../../support/oracles.js";

const exactly = (mines, cells) => ({ cells, is: "exactly", mines });
const boundsOf = ({ safe, mines }) => [exactly(0, safe), exactly(mines.length, mines)];

function holdsIn(mines, { cells, is, mines: count }) {
  const held = cells.filter((cell) => mines.includes(cell)).length;
  return is === "exactly" ? held === count : is === "at least" ? held >= count : held <= count;
}

/** Every set of mines among the cells of some facts that meets them all. */
function waysToMeet(facts, moreCells = []) {
  const cells = [...new Set([...facts.flatMap((fact) => fact.cells), ...moreCells])];
  const lastOf = facts.map((fact) => Math.max(0, ...fact.cells.map((cell) => cells.indexOf(cell))));
  return cells.reduce(
    (ways, cell, at) =>
      ways
        .flatMap((way) => [way, [...way, cell]])
        .filter((way) => facts.every((fact, index) => lastOf[index] !== at || holdsIn(way, fact))),
    [[]],
  );
}

function follows(facts, claims) {
  const ways = waysToMeet(
    facts,
    claims.flatMap(({ cells }) => cells),
  );
  return ways.length > 0 && ways.every((way) => claims.every((claim) => holdsIn(way, claim)));
}

/** Whether a link's claim follows from just what it cites. `known` is by cell, and `earlier` the step's links so far. */
function isSound(link, view, known, earlier) {
  const covered = range(view.cells.length).filter((cell) => view.cells[cell] === "*");
  const unknown = covered.filter((cell) => !known.has(cell));
  const minesIn = (cells) => cells.filter((cell) => known.get(cell)).length;
  const factOf = ({ cell }) => {
    const near = around(view.width, view.height, cell);
    return exactly(
      view.cells[cell] - minesIn(near),
      near.filter((other) => unknown.includes(other)),
    );
  };
  const statedBy = ({ need, unknown }) => exactly(need, unknown);
  const passed = earlier.flatMap(({ holds }) => holds ?? []);
  const wasShown = (bound) =>
    follows(
      passed.filter(({ cells }) => cells.every((cell) => bound.cells.includes(cell))),
      [bound],
    );
  const facts = link.clues?.map(factOf) ?? [];
  const shared = facts.flatMap(({ cells }) => cells);
  const areApart = new Set(shared).size === shared.length;
  const minesLeft = view.mines - minesIn(covered);
  const taken = sum(facts.map(({ mines }) => mines));
  const others = unknown.filter((cell) => !shared.includes(cell));
  switch (link.kind) {
    case "passes":
      return (
        (!link.gets || wasShown(link.gets)) && follows([statedBy(link.clue), link.gets ?? []].flat(), [link.holds])
      );
    case "settles": {
      const cited = [...earlier, link].map(({ clue }) => statedBy(clue));
      const given = [statedBy(link.clue), ...link.gets, link.exact ?? []].flat();
      const isExact = !link.exact || follows(cited, [link.exact]);
      return isExact && link.gets.every(wasShown) && follows(given, boundsOf(link.conclusion));
    }
    case "outnumbers": {
      const allowed = { cells: link.shared, is: "at most", mines: link.other.need };
      return (
        follows([statedBy(link.other)], [allowed]) && follows([statedBy(link.clue), allowed], boundsOf(link.conclusion))
      );
    }
    case "follows":
      return (
        facts.every(({ mines, cells }) => mines === (link.conclusion.mines.length > 0 ? cells.length : 0)) &&
        follows(facts, boundsOf(link.conclusion))
      );
    case "breaks": {
      const { mines, cells } = factOf(link.clue);
      return link.hasTooMany ? mines < 0 : mines > cells.length;
    }
    case "counts": {
      const { safe, mines } = link.conclusion;
      const isRest = `${[...safe, ...mines]}` === `${others}`;
      return areApart && isRest && link.minesLeft === minesLeft && minesLeft - taken === mines.length;
    }
    case "miscounts": {
      const isBeyond = link.hasTooMany ? link.bound > minesLeft : link.bound < minesLeft;
      return (
        areApart &&
        isBeyond &&
        link.minesLeft === minesLeft &&
        link.bound === taken + (link.hasTooMany ? 0 : others.length)
      );
    }
    case "supposes":
      return [...link.conclusion.safe, ...link.conclusion.mines].every((cell) => unknown.includes(cell));
    case "reverses": {
      const supposed = earlier.findLast(({ kind, depth }) => kind === "supposes" && depth === link.depth).conclusion;
      const isOpposite =
        supposed.mines.every((cell) => link.conclusion.safe.includes(cell)) &&
        supposed.safe.every((cell) => link.conclusion.mines.includes(cell));
      return isOpposite && ["breaks", "miscounts"].includes(earlier.at(-1).kind);
    }
  }
}

/** Numbers strewn about, or in a row under a wall. */
function randomPosition(random) {
  const isWall = random(6) === 0;
  const [width, height] = isWall ? [8, 2] : [4 + random(3), 5];
  const mined = range(width * height).filter((cell) => (!isWall || cell < width) && random(100) < 33);
  const shows = (cell) => (isWall ? cell >= width : !mined.includes(cell) && random(100) < 50);
  const number = (cell) => around(width, height, cell).filter((other) => mined.includes(other)).length;
  const cells = range(width * height).map((cell) => (shows(cell) ? `${number(cell)}` : "*"));
  return { width, height, mines: mined.length, cells };
}

test("each link follows from what it cites, and beside its picture names at most three places", () => {
  const random = seeded("links");
  const kinds = new Set();
  const faults = [];
  for (const view of range(400).map(() => randomPosition(random))) {
    const deducer = new Deducer(Frontier.of(view));
    const settled = new Map();
    for (let step = deducer.easiest(never); step; step = deducer.easiest(never)) {
      const [links, { frames }] = [step.links(), argumentOf(view, [step])];
      const knownAfter = (frame) =>
        new Map([...settled, ...(frame?.ghosts ?? []).map(([cell, glyph]) => [cell, glyph === "F"])]);
      for (const { cell, need, found, unknown } of step.clues) {
        const near = around(view.width, view.height, cell).filter((other) => view.cells[other] === "*");
        const actual = [near.filter((other) => settled.get(other)), near.filter((other) => !settled.has(other))];
        if (`${[need + found.length, found, unknown]}` !== `${[view.cells[cell], ...actual]}`) faults.push(cell);
      }
      for (const [index, link] of links.entries()) {
        const { text, lit = [] } = frames[index];
        const places = text.match(/[A-Z]\d+(-[A-Z]\d+)?/g) ?? [];
        const litCells = Number(/(\d+) lit cells/.exec(text)?.[1] ?? lit.length - 1);
        const isClear = places.length <= 3 && litCells === lit.length - 1 && !/undefined|NaN| [,.]/.test(text);
        if (!isClear || !isSound(link, view, knownAfter(frames[index - 1]), links.slice(0, index))) faults.push(text);
        kinds.add(link.kind);
      }
      const drawn = knownAfter(frames.at(-1));
      for (const cell of [...step.mines, ...step.safe]) settled.set(cell, step.mines.includes(cell));
      if (drawn.size !== settled.size || [...settled].some(([cell, isMine]) => drawn.get(cell) !== isMine))
        faults.push(frames.at(-1).text);
      deducer.take(step);
    }
  }
  expect(faults).toEqual([]);
  expect([...kinds].sort().join(" ")).toBe(
    "breaks counts follows miscounts outnumbers passes reverses settles supposes",
  );
});

test("four numbers that all touch one cell are one chain, and not cases", () => {
  const { steps } = explain(JSON.parse(readFileSync("fixtures/inputs/long-way.json", "utf8")), never);
  expect(steps.map(({ rule }) => rule)).not.toContain("group");
  const chain = steps.find(({ text }) => text === "N29 is a mine, and K28 and K29 are safe.");
  expect(
    chain.details
      .join(" ")
      .match(/(?<=The \d at )\w+/g)
      .sort()
      .join(),
  ).toBe("L26,L28,L28,M27,M28");
});
