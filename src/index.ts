export { Journal } from "./events/journal.js";
export type { LogStore, StoredLog } from "./events/store.js";
export type { Claims } from "./games/claims.js";
export type { Argument, Judgement, Verdict } from "./games/coach.js";
export type { Deadline } from "./games/deadline.js";
export type { Format } from "./games/format.js";
export { type CellChange, createGrid, type Grid, neighbours, paint } from "./games/grid.js";
export { explain as explainMines } from "./games/mines/explain.js";
export type { MinesView } from "./games/mines/puzzle.js";
export type { MinesCommand, MinesTypes } from "./games/mines/types.js";
export { seeded } from "./games/random.js";
export { attempt } from "./games/refusal.js";
export { unknownCommand } from "./games/rules.js";
export type { Order, Setter } from "./games/setter.js";
export type { ShipsView } from "./games/ships/puzzle.js";
export type { ShipsCommand, ShipsTypes } from "./games/ships/types.js";
export type { Frame, Level, Technique } from "./games/technique.js";
export type { Drill, Tutor } from "./games/tutor.js";
export type { GameTypes, Puzzle } from "./games/types.js";
export type { Workbench } from "./games/workbench.js";
export type { GameRequest } from "./machines/opening.js";

import { parseLog as parseLogOf, type ReadLog } from "./events/parse.js";
import type { AnyGame, TypesOf } from "./games/game.js";
import { mines } from "./games/mines/index.js";
import { type Entry, readPuzzles as readPuzzlesOf } from "./games/read.js";
import type { Refusal } from "./games/refusal.js";
import { ships } from "./games/ships/index.js";
import type { AnyTypes } from "./games/types.js";

export { carryOut, type Intent } from "./events/intents.js";
export { formatEvents } from "./events/lines.js";
export { type Log, newLog, playOf } from "./events/log.js";
export type { ReadLog } from "./events/parse.js";
export { begin, type Play, reduce, viewOf } from "./events/play.js";
export { review } from "./events/review.js";
export type { JudgedMove, ReviewSummary } from "./events/review-summary.js";
export { type GameEvent, LOG_VERSION, type Started } from "./events/schema.js";
export { Timeline } from "./events/timeline.js";
export type { Advice, Coach } from "./games/coach.js";
export { NO_DEADLINE } from "./games/deadline.js";
export type { Game } from "./games/game.js";
export { glyphRows } from "./games/grid.js";
export { analyse as analyseMines } from "./games/mines/analyse.js";
export { autoplay as autoplayMines } from "./games/mines/autoplay.js";
export { Refusal, Refusal as InputError } from "./games/refusal.js";
export type { Rules } from "./games/rules.js";
export { explain as explainShips, solve as solveShips } from "./games/ships/solve.js";
export type { Status, View } from "./games/types.js";
export { editorMachine } from "./machines/editor/index.js";
export { drillMachine } from "./machines/learn/drill.js";
export { learnMachine } from "./machines/learn/index.js";
export { lobbyMachine } from "./machines/lobby/index.js";
export { menuMachine } from "./machines/menu.js";
export { mouseMachine } from "./machines/mouse.js";
export { pickerMachine } from "./machines/picker.js";
export { minesPrompts } from "./machines/prompts/mines.js";
export { shipsPrompts } from "./machines/prompts/ships.js";
export { replayMachine } from "./machines/replay.js";
export { reviewMachine } from "./machines/review.js";
export { screenMachine } from "./machines/screen.js";
export { selectionMachine } from "./machines/selection.js";
export type { SessionEvent, SessionInput } from "./machines/session/context.js";
export { sessionMachine } from "./machines/session/index.js";
export { sizingMachine } from "./machines/sizing.js";
export { mines, ships };

const BUNDLED: readonly AnyGame[] = [ships, mines];

/** Reads and replays the text of a log. `games` may name just the game that is expected, or add one of your own. */
export const parseLog = <G extends AnyGame = typeof ships | typeof mines>(
  text: string,
  games?: readonly G[],
): ReadLog<TypesOf<G>> => parseLogOf(text, games ?? BUNDLED) as ReadLog<AnyTypes>;

/** Every puzzle in a file of any format. A bad one comes as a Refusal in its place. */
export const readPuzzles = <G extends AnyGame = typeof ships | typeof mines>(
  bytes: Uint8Array,
  name = "puzzle",
  games?: readonly G[],
): Generator<Entry<TypesOf<G>> | Refusal> =>
  readPuzzlesOf(bytes, name, games ?? BUNDLED) as Generator<Entry<AnyTypes> | Refusal>;
