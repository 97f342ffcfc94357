export { Journal } from "./events/play/journal.js";
export type { LogStore, StoredLog } from "./events/store/store.js";
export type { Deadline } from "./games/common/deadline.js";
export { type CellChange, createGrid, type Grid, neighbours, paint } from "./games/common/grid.js";
export { seeded } from "./games/common/random.js";
export { attempt } from "./games/common/refusal.js";
export type { Claims } from "./games/contract/claims.js";
export type { Argument, Judgement, Verdict } from "./games/contract/coach.js";
export type { Format } from "./games/contract/format.js";
export { unknownCommand } from "./games/contract/rules.js";
export type { Order, Setter } from "./games/contract/setter.js";
export type { Frame, Level, Technique } from "./games/contract/technique.js";
export type { Drill, Tutor } from "./games/contract/tutor.js";
export type { GameTypes, Puzzle } from "./games/contract/types.js";
export type { Workbench } from "./games/contract/workbench.js";
export { explain as explainMines } from "./games/mines/coach/explain.js";
export type { MinesView } from "./games/mines/rules/puzzle.js";
export type { MinesCommand, MinesTypes } from "./games/mines/rules/types.js";
export type { ShipsView } from "./games/ships/rules/puzzle.js";
export type { ShipsCommand, ShipsTypes } from "./games/ships/rules/types.js";
export type { GameRequest } from "./machines/opening.js";

import { parseLog as parseLogOf, type ReadLog } from "./events/play/parse.js";
import type { Refusal } from "./games/common/refusal.js";
import type { AnyGame, TypesOf } from "./games/contract/game.js";
import type { AnyTypes } from "./games/contract/types.js";
import { mines } from "./games/mines/index.js";
import { type Entry, readPuzzles as readPuzzlesOf } from "./games/reading/read.js";
import { ships } from "./games/ships/index.js";

export { carryOut, type Intent } from "./events/play/intents.js";
export { type Log, newLog, playOf } from "./events/play/log.js";
export type { ReadLog } from "./events/play/parse.js";
export { begin, type Play, reduce, viewOf } from "./events/play/play.js";
export { type GameEvent, LOG_VERSION, type Started } from "./events/play/schema.js";
export { Timeline } from "./events/play/timeline.js";
export { review } from "./events/projections/review.js";
export type { JudgedMove, ReviewSummary } from "./events/projections/review-summary.js";
export { formatEvents } from "./events/store/lines.js";
export { NO_DEADLINE } from "./games/common/deadline.js";
export { glyphRows } from "./games/common/grid.js";
export { Refusal, Refusal as InputError } from "./games/common/refusal.js";
export type { Advice, Coach } from "./games/contract/coach.js";
export type { Game } from "./games/contract/game.js";
export type { Rules } from "./games/contract/rules.js";
export type { Status, View } from "./games/contract/types.js";
export { analyse as analyseMines } from "./games/mines/solver/analyse.js";
export { autoplay as autoplayMines } from "./games/mines/solver/autoplay.js";
export { explain as explainShips } from "./games/ships/coach/explain.js";
export { solve as solveShips } from "./games/ships/solver/solve.js";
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
