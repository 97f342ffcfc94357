import { fromPromise } from "xstate";
import type { Log } from "../../events/log.js";
import type { Play } from "../../events/play.js";
import { Timeline } from "../../events/timeline.js";
import { attempt, Refusal } from "../../games/refusal.js";
import { plural } from "../../games/words.js";
import { type LobbyInput, lobbyMachine } from "../../machines/lobby.js";
import type { Option, Request } from "../../machines/picker.js";
import { type SessionInput, sessionMachine } from "../../machines/session.js";
import { newGame, type Table } from "../commands/shared/current-game.js";
import { dailyGame } from "../commands/shared/daily.js";
import { findGame, freshSeed } from "../commands/shared/puzzles.js";
import { branchOf, findLog, savedGames, UNFINISHED } from "../commands/shared/saves.js";
import { GAMES } from "../kits/index.js";
import type { SavedLog } from "../storage/logs.js";
import { clockText } from "../terminal/time.js";

/** What the full screen opens on. With neither log, it is the picker. */
export interface Opening {
  readonly log?: Log;
  readonly watch?: SavedLog;
  readonly step?: number;
}

const MOST_UNFINISHED_OFFERED = 4;

function unfinishedGames(): Option[] {
  const options = savedGames().flatMap(({ path, summary, error }): Option[] => {
    if (error || !summary || !UNFINISHED.fits(summary)) return [];
    const { game, name, size, level, steps, ms } = summary;
    const label = `Continue ${findGame(game)?.title} (${[...new Set([name, size, level])].join(", ")}): ${plural(steps, "step")}, ${clockText(ms)}`;
    return [{ label, request: { type: "continue", path } }];
  });
  return options.slice(0, MOST_UNFINISHED_OFFERED);
}

/** The lobby with its effects, and its input. `onFinish` gets each game as it is left. */
export function provideLobby(table: Table, { log, watch, step }: Opening, onFinish: (play: Play) => void) {
  const onShow = () => (table.store ?? { log: watch, path: watch?.path }) as { log: Log; path?: string };
  function logFor(request: Request): Log {
    if (request.type === "continue") return findLog(request.path, UNFINISHED);
    if (request.type === "branch") return branchOf(onShow().log, onShow().path, request.step);
    const { type, game, order } = request;
    return type === "daily" ? dailyGame(game, order) : newGame({ game, puzzle: game.setter.deal(order, freshSeed()) });
  }
  const machine = lobbyMachine.provide({
    actors: {
      session: sessionMachine.provide({ actions: { save: table.save, finish: (_, { play }) => onFinish(play) } }),
      openGame: fromPromise<SessionInput | Refusal, Request>(async ({ input }) => {
        const opened = attempt(() => logFor(input));
        return opened instanceof Refusal ? opened : table.open(opened);
      }),
    },
  });
  const input: LobbyInput = {
    game: log && table.open(log),
    replay: watch && { timeline: new Timeline(watch), step, paused: step !== undefined },
    choices: () => ({ games: GAMES, unfinished: unfinishedGames() }),
    timeline: () => new Timeline(onShow().log),
  };
  return { machine, input };
}
