import { readFileSync } from "node:fs";
import { join } from "node:path";

const SCRIPTS = [
  ...["PrimeSieve", "Binomial"].map((name) => `Utility/${name}`),
  ...[
    "Tile",
    "Board",
    "MinesweeperGame",
    "solver_main",
    "solver_probability_engine",
    "SolutionCounter",
    "Brute_force",
    "BruteForceAnalysis",
    "FiftyFiftyHelper",
    "LongTermRiskHelper",
    "EfficiencyHelper",
  ].map((name) => `client/${name}`),
];

/** Loads JSMinesweeper's browser scripts from a checkout into one function's scope, where they run at full speed. */
export function loadPeer(folder) {
  const source = SCRIPTS.map((name) => readFileSync(join(folder, "Minesweeper", `${name}.js`), "utf8")).join("\n;");
  const quiet = { log() {}, warn() {}, error() {}, time() {}, timeEnd() {} };
  const peer = new Function(
    "console",
    "showMessage",
    "sleep",
    `${source}
    const analysisMode = false, oldrng = false, BOMB = 9;
    const binomialCache = new BinomialCache(5000, 500, new Binomial(65000, 500));
    let board;
    return { show: (shown) => { board = shown; }, solver, Board, ProbabilityEngine, ServerGame, applyResults, IN_PLAY, WON, ACTION_CLEAR, PLAY_STYLE_NOFLAGS };`,
  )(
    quiet,
    () => {},
    async () => {},
  );
  const options = {
    playStyle: peer.PLAY_STYLE_NOFLAGS,
    verbose: false,
    advancedGuessing: true,
    fullProbability: true,
    hardcore: false,
  };

  return {
    /**
     * Two ways to time its odds: from its board to a figure for each cell, which is the job that ours does, and its
     * probability engine alone. Both are spared the mines that are already certain, which ours has to find.
     */
    prepareOdds({ board: rows, mines, expect }) {
      const board = new peer.Board(0, rows[0].length, rows.length, mines, 0, "safe");
      const risks = expect.probabilities.flat();
      for (const [cell, glyph] of [...rows.join("")].entries()) {
        if (/\d/.test(glyph)) board.getTile(cell).setValue(Number(glyph));
        else if (risks[cell] === 1) board.getTile(cell).setFoundBomb();
      }
      const isUnknown = (tile) => tile.isCovered() && !tile.isSolverFoundBomb();
      const left = mines - risks.filter((risk) => risk === 1).length;
      const survey = () => {
        const numbers = board.tiles.filter((tile) => !tile.isCovered() && board.getAdjacent(tile).some(isUnknown));
        const seen = [...new Set(numbers.flatMap((tile) => board.getAdjacent(tile).filter(isUnknown)))];
        return { numbers, seen, unknown: board.tiles.filter(isUnknown) };
      };
      const count = ({ numbers, seen, unknown }) => {
        const engine = new peer.ProbabilityEngine(board, numbers, seen, unknown.length, left, options);
        engine.process();
        return engine.finalSolutionsCount > 0 && engine;
      };
      const surveyed = survey();
      return {
        engine: () => count(surveyed),
        whole() {
          const found = survey();
          const engine = count(found);
          for (const tile of found.unknown) tile.setProbability(engine.offEdgeProbability);
          for (const tile of found.seen) tile.setProbability(engine.getProbability(tile));
          return engine;
        },
      };
    },

    /** Plays one random expert game from a safe corner, and says whether it won. */
    async play(seed) {
      await peer.solver();
      const game = new peer.ServerGame(0, 30, 16, 99, 0, seed, "safe");
      const board = new peer.Board(0, 30, 16, 99, seed, "safe");
      peer.show(board);
      for (let clicks = [0]; ; ) {
        for (const cell of clicks) {
          const reply = game.clickTile(game.getTile(cell));
          if (reply.header.status !== peer.IN_PLAY) return reply.header.status === peer.WON;
          peer.applyResults(board, reply);
        }
        const uncovers = (await peer.solver(board, options)).actions.filter(
          ({ action }) => action === peer.ACTION_CLEAR,
        );
        const safe = uncovers.filter(({ prob }) => prob === 1);
        clicks = (safe.length > 0 ? safe : uncovers.slice(0, 1)).map(({ x, y }) => board.xy_to_index(x, y));
        if (clicks.length === 0) return false;
      }
    },
  };
}
