import { around } from "./oracles.js";

// A careful reader of Battleships arguments. It shares no code with the product, knows only what each link states,
// and throws at the first statement that is untrue or does not lead to its marks.

const all = (count) => Array.from({ length: count }, (_, index) => index);
const same = (one, other) => `${[...new Set(one)].sort()}` === `${[...new Set(other)].sort()}`;
const within = (part, whole) => part.every((each) => whole.includes(each));
const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));

function holds(isTrue, what) {
  if (!isTrue) throw new Error(`untrue: ${what}`);
}

/** A board as the reader sees it: the puzzle, the marks so far, and the ships that are being tried. */
function sheet(puzzle, glyphs, tried) {
  const [width, height] = [puzzle.columns.length, puzzle.rows.length];
  const givens = puzzle.givens.join("");
  const tallies = [...puzzle.rows, ...puzzle.columns];
  const lines = [
    ...all(height).map((row) => all(width).map((column) => row * width + column)),
    ...all(width).map((column) => all(height).map((row) => row * width + column)),
  ];
  const [isShip, isUnknown] = ["S", "?"].map((glyph) => (cell) => glyphs[cell] === glyph);
  const isOpen = (cell) => isShip(cell) || isUnknown(cell);
  const near = (cell) => around(width, height, cell);
  const sides = (cell) => near(cell).filter((other) => lines.some((line) => within([cell, other], line)));
  const corners = (cell) => near(cell).filter((other) => !sides(cell).includes(other));
  const windows = (length) =>
    lines
      .slice(0, length === 1 ? height : undefined)
      .flatMap((cells, line) =>
        all(cells.length - length + 1).map((start) => ({ line, cells: cells.slice(start, start + length) })),
      );
  const beyond = ({ line, cells }) =>
    cells.flatMap(sides).filter((cell) => !cells.includes(cell) && (cells.length === 1 || lines[line].includes(cell)));
  const finished = all(Math.max(width, height))
    .flatMap((index) => windows(index + 1).filter(({ cells }) => cells.every(isShip)))
    .filter((ship) => !beyond(ship).some(isOpen));
  const count = (length) => puzzle.fleet.filter((each) => each === length).length;
  const shipsOf = (length) => finished.filter(({ cells }) => cells.length === length);
  const left = (length) => count(length) - shipsOf(length).length;
  const lengths = [...new Set(puzzle.fleet)].filter((length) => left(length) > 0);
  const need = (line) => (tallies[line] ?? Infinity) - lines[line].filter(isShip).length;
  const isFree = (cell) => isOpen(cell) && !finished.some(({ cells }) => cells.includes(cell));
  const gaps = (length) => windows(length).filter(({ cells }) => cells.every(isFree));
  const harms = {
    touch: (gap) => beyond(gap).some(isShip),
    middle: ({ cells }) => givens[cells[0]] === "+" || givens[cells.at(-1)] === "+",
    supposed: ({ cells }) =>
      tried.some(
        ({ covers, places }) =>
          covers.some((cell) => cells.includes(cell)) && !places.some((place) => same(place, cells)),
      ),
  };
  /** The gaps that the stated obstacles leave. Each of those must really be in the way somewhere. */
  function past({ overfilled, others }, candidates) {
    const overfills = (line) => (gap) => gap.line === line && gap.cells.filter(isUnknown).length > need(line);
    const tests = [...overfilled.map(overfills), ...others.map((name) => harms[name])];
    holds(
      tests.every((test) => candidates.some(test)),
      "each obstacle is in the way",
    );
    return candidates.filter((gap) => !tests.some((test) => test(gap)));
  }
  return {
    ...{ puzzle, width, height, givens, tallies, lines, finished, lengths },
    ...{ isShip, isUnknown, isOpen, near, sides, corners, beyond, count, shipsOf, left, need, gaps, past },
  };
}

function checkCount(at, { line, tally, found, unknown }) {
  holds(at.tallies[line] === tally || at.tallies[line] === null, "the tally");
  holds(
    same(found, at.lines[line].filter(at.isShip)) && same(unknown, at.lines[line].filter(at.isUnknown)),
    "the count",
  );
}

/** For each line, the ways to put as many ships in these gaps as the statement allows. */
function checkSpace(at, gaps, { length, stretches, limits, holds: total }) {
  holds(
    same(
      stretches.flat(),
      gaps.flatMap(({ cells }) => cells),
    ),
    "the stretches",
  );
  const fillings = [...new Set(gaps.map(({ line }) => line))].map((line) => {
    const own = gaps.filter((gap) => gap.line === line);
    const areApart = (ships) =>
      subsets(ships, 2).every(([one, other]) => !one.cells.flatMap(at.near).some((cell) => other.cells.includes(cell)));
    const limit = limits.find((each) => each.line === line)?.most ?? Infinity;
    const taken = at.finished.filter((ship) => ship.line === line).flatMap(({ cells }) => cells);
    holds(limit === Infinity || (limit + 1) * length + taken.length > at.tallies[line], "the tally's limit");
    let most = 0;
    while (most < limit && subsets(own, most + 1).some(areApart)) most++;
    return subsets(own, most).filter(areApart);
  });
  holds(total === fillings.reduce((sum, [ships]) => sum + ships.length, 0), "how many ships fit");
  return fillings;
}

function checkRoom(at, room) {
  holds(room.left === at.left(room.length) && room.count === at.count(room.length), "the ships left");
  const gaps = at.past(room.obstacles, at.gaps(room.length));
  return { gaps, fillings: checkSpace(at, gaps, room) };
}

function checkFuture(at, { run, places, obstacles }) {
  holds(run.every(at.isShip) && !at.finished.some(({ cells }) => cells.includes(run[0])), "the unfinished ship");
  const gaps = at.past(
    obstacles,
    at.lengths.flatMap(at.gaps).filter(({ cells }) => within(run, cells)),
  );
  holds(
    same(
      places.map(String),
      gaps.map(({ cells }) => `${cells}`),
    ),
    "what the ship can become",
  );
  return gaps;
}

const ONWARD = (width) => ({
  o: [[]],
  "<": [[1]],
  ">": [[-1]],
  "^": [[width]],
  v: [[-width]],
  "+": [
    [-1, 1],
    [-width, width],
  ],
});

/** For each kind of inference: whether its facts are true, and lead to its marks or to a broken rule. */
const INFERENCES = {
  tally(at, facts) {
    const { line, unknown, ship, water, breaks } = facts;
    checkCount(at, facts);
    const need = at.need(line);
    if (breaks) return need < 0 || need > unknown.length;
    return same([...ship, ...water], unknown) && need === ship.length;
  },
  "given-shape"(at, { cell, glyph, ship, water, breaks, isBegun, isAcross }) {
    const sides = at.sides(cell);
    const shapes = ONWARD(at.width)[glyph].map((steps) => steps.map((step) => cell + step));
    const hasRoom = (onward) => within(onward, sides.filter(at.isOpen));
    const fitting = shapes.filter((onward) => hasRoom(onward) && within(sides.filter(at.isShip), onward));
    if (at.givens[cell] !== glyph || breaks) return at.givens[cell] === glyph && fitting.length === 0;
    if (glyph !== "+")
      return within(ship, shapes[0]) && water.every((each) => sides.includes(each) && !shapes[0].includes(each));
    const [way, other] = isAcross ? shapes : shapes.toReversed();
    return within(ship, way) && (isBegun ? way.some(at.isShip) : !hasRoom(other));
  },
  diagonal: (at, { cells, water, breaks }) =>
    cells.every(at.isShip) &&
    (breaks ? at.corners(cells[0]).some(at.isShip) : within(water, cells.flatMap(at.corners))),
  "full-length": (at, { run, water, breaks }) =>
    run.every(at.isShip) &&
    !at.finished.some(({ cells }) => cells.includes(run[0])) &&
    at.lengths.every((length) => length < run.length + (breaks ? 0 : 1)) &&
    within(water, run.flatMap(at.sides)),
  "fleet-count": (at, { ships, count }) =>
    same(
      ships.map(String),
      at.shipsOf(ships[0].length).map(({ cells }) => `${cells}`),
    ) &&
    count === at.count(ships[0].length) &&
    ships.length > count,
  "hidden-tallies"(at, { axis, lines, fleetCells, share, found, ship, water, breaks }) {
    const own = all(at.lines.length).filter((line) => line < at.height === (axis === "row"));
    const cells = lines.flatMap((line) => at.lines[line]);
    holds(
      same(
        lines,
        own.filter((line) => at.tallies[line] === null),
      ),
      "the hidden lines",
    );
    holds(fleetCells === at.puzzle.fleet.reduce((sum, length) => sum + length), "the fleet's cells");
    holds(share === own.reduce((rest, line) => rest - at.tallies[line], fleetCells), "the share");
    const unknown = cells.filter(at.isUnknown);
    const isForced = same([...ship, ...water], unknown) && share === found + ship.length;
    return (
      found === cells.filter(at.isShip).length && (breaks ? found > share || found + unknown.length < share : isForced)
    );
  },
  "long-run": (at, { line, run, water }) =>
    `,${at.lines[line]},`.includes(`,${run},`) &&
    same(
      water,
      run.filter((cell) => !at.isShip(cell)),
    ) &&
    water.length === 1 &&
    at.lengths.every((length) => length < run.length),
  "small-ships": (at, { cell, count, ship, water }) =>
    count === at.count(1) &&
    at.left(1) <= 0 &&
    same(ship, at.sides(cell).filter(at.isOpen)) &&
    (ship.length === 1 ? at.isShip(cell) : same(water, [cell])),
  "only-place"(at, room) {
    const { fillings } = checkRoom(at, room);
    const always = (cellsOf) => (cell) =>
      fillings.some((ways) => ways.every((ships) => ships.flatMap(cellsOf).includes(cell)));
    const touch = ([one, other]) => one.cells.flatMap(at.near).some((cell) => other.cells.includes(cell));
    const layouts = () =>
      fillings.reduce((sofar, ways) => sofar.flatMap((ships) => ways.map((more) => [...ships, ...more])), [[]]);
    if (room.breaks)
      return (
        room.holds < room.left ||
        (room.holds === room.left && layouts().every((ships) => subsets(ships, 2).some(touch)))
      );
    return (
      room.holds === room.left && room.ship.every(always(({ cells }) => cells)) && room.water.every(always(at.beyond))
    );
  },
  "must-grow"(at, facts) {
    const gaps = checkFuture(at, facts);
    return facts.breaks === (gaps.length === 0) && gaps.every(({ cells }) => within(facts.ship, cells));
  },
  "no-fit": (at, { obstacles, water }) =>
    at.past(
      obstacles,
      at.lengths.flatMap(at.gaps).filter(({ cells }) => water.some((cell) => cells.includes(cell))),
    ).length === 0,
  "starved-line"(at, facts) {
    const { line, unknown, spare, completed, water } = facts;
    checkCount(at, facts);
    const floods = (cell) => {
      const full = completed.filter((each) => at.lines[each].includes(cell) && at.need(each) === 1);
      const brought = [...at.corners(cell), ...full.flatMap((each) => at.lines[each])];
      return unknown.filter((each) => brought.includes(each)).length > spare;
    };
    return spare === unknown.length - at.need(line) && water.every((cell) => !unknown.includes(cell) && floods(cell));
  },
  spoilt: (at, { places }) =>
    places.every(
      (cells) =>
        !cells.every(at.isOpen) || cells.flatMap(at.near).some((cell) => at.isShip(cell) && !cells.includes(cell)),
    ),
};

const asShip = (at) => (gap) => ({
  ...gap,
  ship: gap.cells,
  water: gap.cells.flatMap(at.near).filter((cell) => !gap.cells.includes(cell)),
});

function fillingsOf(at, facts) {
  const { line, unknown, longest } = facts;
  checkCount(at, facts);
  holds(longest === undefined || longest === Math.max(1, ...at.lengths), "the longest ship left");
  const done = at.finished.flatMap(({ cells }) => cells);
  const isTooLong = (ship) =>
    at.lines[line]
      .map((cell) => (ship.includes(cell) || (at.isShip(cell) && !done.includes(cell)) ? "S" : "."))
      .join("")
      .includes("S".repeat(longest + 1));
  return subsets(unknown, at.need(line))
    .filter((ship) => longest === undefined || !isTooLong(ship))
    .map((ship) => ({ ship, water: unknown.filter((cell) => !ship.includes(cell)) }));
}

/** For each kind of choice, all of its ways, as the marks that each makes. */
const CHOICES = {
  places: (at, room) => checkRoom(at, room).gaps.map(asShip(at)),
  growths: (at, future) => checkFuture(at, future).map(asShip(at)),
  fillings: fillingsOf,
  "last-cells": (at, facts) => (at.need(facts.line) === 1 ? fillingsOf(at, facts) : holds(false, "one cell is needed")),
  values: (_at, { cell }) => [
    { ship: [cell], water: [] },
    { ship: [], water: [cell] },
  ],
};

const standsFor =
  ({ places, ship }) =>
  (way) =>
    places ? places.some((cells) => same(cells, way.ship)) : same(ship, way.ship);

/** Reads the links of one step, from the board before it, and checks that they lead to its result. */
export function readThrough(puzzle, start, links, result) {
  const queue = [...links];
  const hasResult = ({ ship, water }) => within(result.ship, ship) && within(result.water, water);
  const marksOn = (glyphs) =>
    Object.fromEntries(
      [
        ["ship", "S"],
        ["water", "."],
      ].map(([mark, glyph]) => [mark, all(glyphs.length).filter((cell) => glyphs[cell] === glyph)]),
    );

  /** The link's picture adds only these marks, and water at the corners if it says so. Says whether ships touch. */
  function draws(at, link, { ship, water }) {
    const drawn = marksOn(link.glyphs);
    const corners = link.brings ? ship.flatMap(at.corners) : [];
    holds(within(drawn.ship.filter(at.isUnknown), ship), "the ship cells drawn");
    holds(
      link.brings === "touch" || within(drawn.water.filter(at.isUnknown), [...water, ...corners]),
      "the water drawn",
    );
    const touches = [...corners, ...water].some((cell) => at.isShip(cell) || ship.includes(cell));
    holds(link.brings !== "touch" || touches, "ships touch");
    return link.brings === "touch";
  }

  /** Reads what follows at this depth. Says whether it fails, or else checks that it reaches the result. */
  function follow(before, depth, tried) {
    let glyphs = before;
    while (queue[0]?.depth === depth && queue[0].kind !== "conclusion") {
      const [at, link] = [sheet(puzzle, glyphs, tried), queue.shift()];
      const { kind, facts } = link;
      holds(!facts.lengths || same(facts.lengths, at.lengths), "the lengths left");
      if (link.role === "choice") return choose(at, link, tried);
      holds(INFERENCES[kind](at, facts), `${kind} ${JSON.stringify(facts)}`);
      holds(Boolean(link.fails) === (facts.breaks ?? true), "whether it fails");
      if (link.fails || draws(at, link, facts)) return true;
      glyphs = link.glyphs;
    }
    holds(hasResult(marksOn(glyphs)), "the way reaches the result");
    return false;
  }

  function choose(at, choice, tried) {
    let [ways, open, failed] = [CHOICES[choice.kind](at, choice.facts), 0, 0];
    holds(!choice.fails || ways.length === 0, "there is no way");
    while (queue[0]?.depth === choice.depth + 1) {
      const link = queue.shift();
      const { kind, facts } = link;
      if (kind === "untried") {
        checkSpace(at, ways, facts);
        holds(facts.holds < at.left(choice.facts.length) && facts.breaks === (open === 0), "the rest is too little");
        ways = [];
      } else if (kind === "cited") {
        ways = ways.filter((way) => !facts.ways.some((each) => standsFor(each.way.facts)(way)));
        failed += facts.ways.length;
      } else {
        const own = CHOICES[choice.kind](at, choice.facts).filter(standsFor(facts));
        const shared = (mark) => own[0][mark].filter((cell) => own.every((way) => way[mark].includes(cell)));
        holds(own.length === (facts.places?.length ?? 1) && within(facts.covers ?? [], shared("ship")), "the way");
        ways = ways.filter((way) => !standsFor(facts)(way));
        holds(link.role === "try" || open + ways.length === 0, "it is the only way left");
        const touches = draws(at, link, { ship: shared("ship"), water: shared("water") });
        if (touches || follow(link.glyphs, link.depth + 1, facts.places ? [...tried, facts] : tried)) failed++;
        else open++;
      }
    }
    holds(ways.every(hasResult), "every way that is not tried has the result outright");
    if (choice.depth === 0) {
      const { facts } = queue.shift();
      holds(facts.open === open && facts.failed === failed && facts.hasGranted === ways.length > 0, "the summing up");
    }
    return open + ways.length === 0;
  }

  holds(!follow(start, 0, []) && queue.length === 0, "the argument is whole");
}
