// Plays random games with the present weights, and writes down what fit.py learns from. See docs/odds.md.
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { NO_DEADLINE } from "../../src/games/common/deadline.js";
import { Frontier } from "../../src/games/mines/solver/frontier.js";
import { inClosedGroup, inEndgame } from "../../src/games/mines/solver/guessing/best.js";
import { Lookahead } from "../../src/games/mines/solver/guessing/lookahead.js";
import { RiskMap } from "../../src/games/mines/solver/guessing/risk-map.js";
import { candidateAt, shortlist } from "../../src/games/mines/solver/guessing/shortlist.js";
import { Tosses } from "../../src/games/mines/solver/guessing/tosses.js";
import { tellingSpots, traitsOf } from "../../src/games/mines/solver/guessing/traits.js";
import { worthOf } from "../../src/games/mines/solver/guessing/worth.js";
import { findOdds, proveCertain } from "../../src/games/mines/solver/odds.js";
import { Sweeper } from "../../src/games/mines/solver/sweeper.js";

const [folder, games, seed] = process.argv.slice(2);
const [WEIGHED, KEPT] = [9, 5];
const generator = xoroshiro128plus(Number(seed));
generator.jump();
const between = (least, most) => uniformInt(generator, least, most);

/** A file of rows of numbers. `add` returns the index of the row. */
function table(name, Type) {
  let [waiting, rows] = [[], 0];
  const flush = () => {
    appendFileSync(join(folder, name), Type.from(waiting));
    waiting = [];
  };
  process.on("exit", flush);
  return {
    add(row) {
      if (waiting.push(...row) > 1e5) flush();
      return rows++;
    },
  };
}

mkdirSync(folder);
const positions = table("positions", Float32Array);
/** A stuck position, one of its guesses, a position that this may lead to, and the weight of that. */
const outcomes = table("outcomes", Float64Array);
/** A position with safe cells, where they led or -1, the worth of that if known, and the chance to lose no toss. */
const sweeps = table("sweeps", Float64Array);
/** A position, its exact worth, and the chance to lose no toss. */
const endgames = table("endgames", Float64Array);

/** Mostly expert, and otherwise any size and density. */
function deal() {
  const isExpert = between(1, 8) > 1;
  const [width, height] = isExpert ? [30, 16] : [between(8, 36), between(8, 28)];
  const mines = isExpert ? 99 : Math.round((width * height * between(12, 27)) / 100);
  const frontier = new Frontier({ width, height, mines });
  frontier.reset();
  const opensZero = between(1, 12) === 1;
  const start = frontier.spotOf(opensZero ? (height >> 1) * width + (width >> 1) : 0);
  const clear = [start, ...(opensZero ? frontier.spotsIn(start) : [])];
  const isMine = new Uint8Array(frontier.state.length);
  for (let laid = 0; laid < mines; ) {
    const spot = frontier.spotOf(between(0, width * height - 1));
    if (isMine[spot] || clear.includes(spot)) continue;
    isMine[spot] = 1;
    laid++;
  }
  frontier.prove(start, false);
  return { frontier, isMine };
}

/** Plays all that is certain, and returns the odds where it is stuck, or nothing if the game is won. */
function playOn({ frontier, isMine }) {
  const sweeper = new Sweeper(frontier, isMine);
  while (!sweeper.sweep()) {
    const [odds, proved] = [findOdds(frontier, NO_DEADLINE), frontier.proved.length];
    proveCertain(frontier, odds);
    if (frontier.proved.length === proved) return odds;
  }
}

function takeStock(frontier, odds, mostLayouts) {
  const risks = new RiskMap(frontier).load(odds);
  const tosses = new Tosses(risks, odds, Infinity, NO_DEADLINE);
  const exact = inEndgame(risks, odds, mostLayouts, NO_DEADLINE);
  const position = positions.add(traitsOf(risks, odds, []));
  const worth = exact && exact.chance / tosses.survival;
  return { risks, tosses, position, worth };
}

let guessCount = 0;

/** The best few guesses, each with the positions that it may lead to, by the number that it shows. */
function weighGuesses(odds, { risks, tosses, position }) {
  const { frontier } = risks;
  const forced = tosses.unavoidable ?? inClosedGroup(risks, odds, NO_DEADLINE)?.spot;
  const listed = forced === undefined ? shortlist(risks, odds, tosses, WEIGHED) : [candidateAt(forced, risks, tosses)];
  const [lookahead, firstProved] = [new Lookahead(frontier, NO_DEADLINE), frontier.proved.length];
  const all = listed.map(({ spot, risk, survival }) => {
    const shown = new Map();
    const worth = lookahead.meanOver(odds, spot, risk, (after, chance, need) => {
      const safe = tellingSpots(lookahead.risks, firstProved);
      const traits = traitsOf(lookahead.risks, after, safe);
      shown.set(need, { traits, chance, isStuck: safe.length === 0 });
      return worthOf(traits);
    });
    return { spot, survival, shown, score: survival * worth };
  });
  const telling = all.filter(({ shown }) => shown.size > 1).sort((a, b) => b.score - a.score);
  const kept = telling.length > 0 ? telling.slice(0, KEPT) : all.slice(0, 1);
  for (const { survival, shown } of kept) {
    const weighed = [...shown.values()].reduce((total, { chance }) => total + chance, 0);
    for (const outcome of shown.values()) {
      outcome.position = positions.add(outcome.traits);
      outcomes.add([position, guessCount, outcome.position, (survival * outcome.chance) / weighed]);
    }
    guessCount++;
  }
  return kept;
}

/** Follows each guess that is safe in this layout and proves something. Most end in the same place. */
function followGuesses(game, guesses, ends) {
  const { frontier, isMine } = game;
  for (const { spot, shown } of guesses) {
    const outcome = shown.get(frontier.spotsIn(spot).filter((other) => isMine[other]).length);
    if (isMine[spot] || !outcome || outcome.isStuck) continue;
    frontier.suppose(() => {
      frontier.prove(spot, false);
      const odds = playOn(game);
      if (!odds) return sweeps.add([outcome.position, -1, 1, 1]);
      const key = `${frontier.unknownCount} ${odds.logWays.toFixed(8)}`;
      if (!ends.has(key)) ends.set(key, takeStock(frontier, odds, 120));
      const { position, worth, tosses } = ends.get(key);
      sweeps.add([outcome.position, worth ? -1 : position, worth ?? 0, tosses.survival]);
    });
  }
}

/** The first few positions of a game come again and again, and are weighed once. */
const openings = new Map();

function play(game) {
  const { frontier, isMine } = game;
  const ends = new Map();
  for (let odds = playOn(game); odds; odds = playOn(game)) {
    frontier.dropSpentNumbers();
    const isEarly = frontier.proved.length < 8;
    const key =
      isEarly &&
      `${frontier.width} ${frontier.unknownCount} ${frontier.minesLeft} ${frontier.proved} ${frontier.numbers.map((spot) => frontier.need[spot])}`;
    let guesses = openings.get(key);
    if (!guesses) {
      const stock = takeStock(frontier, odds, 800);
      if (stock.worth) return endgames.add([stock.position, stock.worth, stock.tosses.survival]);
      guesses = weighGuesses(odds, stock);
      if (key && openings.size < 3000) openings.set(key, guesses);
    }
    followGuesses(game, guesses, ends);
    // A worse guess now and then shows what the positions that it leads to are worth.
    const { spot } = guesses[between(1, 5) === 1 ? between(0, Math.min(2, guesses.length - 1)) : 0];
    if (isMine[spot]) return;
    frontier.prove(spot, false);
  }
}

for (let game = 0; game < Number(games); game++) play(deal());
