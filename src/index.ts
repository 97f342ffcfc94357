import { parseLog as parseLogOf, type ReadLog } from "./events/log.js";
import type { Game } from "./games/game.js";
import { mines } from "./games/mines/index.js";
import { readPuzzles as readPuzzlesOf } from "./games/read.js";
import { ships } from "./games/ships/index.js";

export { carryOut, type Deed } from "./events/deeds.js";
export { formatEvents, type Log, newLog, playOf, type ReadLog } from "./events/log.js";
export { begin, type Play, reduce, viewOf } from "./events/play.js";
export { type JudgedMove, type ReviewSummary, review } from "./events/review.js";
export { type GameEvent, LOG_VERSION, type Started } from "./events/schema.js";
export { Timeline } from "./events/timeline.js";
export type { Advice, Coach } from "./games/coach.js";
export { type Game, NO_DEADLINE, type Refusal, type Rules, type Status, type View } from "./games/game.js";
export { glyphRows } from "./games/grid.js";
export { InputError } from "./games/input.js";
export { analyse as analyseMines } from "./games/mines/analyse.js";
export { autoplay as autoplayMines } from "./games/mines/autoplay.js";
export { explain as explainShips, solve as solveShips } from "./games/ships/solve.js";
export { lobbyMachine } from "./machines/lobby.js";
export { menuMachine } from "./machines/menu.js";
export { pickerMachine } from "./machines/picker.js";
export { minesPrompts } from "./machines/prompts/mines.js";
export { shipsPrompts } from "./machines/prompts/ships.js";
export { replayMachine } from "./machines/replay.js";
export { selectionMachine } from "./machines/selection.js";
export { type SessionEvent, type SessionInput, sessionMachine } from "./machines/session.js";
export { sizingMachine } from "./machines/sizing.js";
export { mines, ships };

const BUNDLED: readonly Game[] = [ships, mines];

/** Reads and replays the text of a log. Pass `games` to read logs of a game of your own. */
export const parseLog = (text: string, games = BUNDLED): ReadLog => parseLogOf(text, games);

/** Every puzzle in a file of any format. A bad one comes as an InputError in its place. */
export const readPuzzles = (bytes: Uint8Array, name = "puzzle", games = BUNDLED) => readPuzzlesOf(bytes, name, games);
