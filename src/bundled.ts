import type { ReadLog } from "./events/play/parse.js";
import type { LogText } from "./events/store/store.js";
import type { Refusal } from "./games/common/refusal.js";
import type { AnyGame, TypesOf } from "./games/contract/game.js";
import type { AnyTypes } from "./games/contract/types.js";
import { mines } from "./games/mines/index.js";
import { UNNAMED } from "./games/reading/link.js";
import type { Entry } from "./games/reading/read.js";
import { ships } from "./games/ships/index.js";
import type { SessionMachine } from "./machines/session/index.js";
// The readers that know of Battleships and Minesweeper unless they are told of other games.

import { parseLog as parseLogOf } from "./events/play/parse.js";
import { readPuzzles as readPuzzlesOf } from "./games/reading/read.js";
import { sessionMachine as anySession } from "./machines/session/index.js";

type Bundled = typeof ships | typeof mines;

const BUNDLED: readonly AnyGame[] = [ships, mines];

/** Reads and replays the text of a log. `games` may name just the game that is expected, or one of your own. */
export const parseLog = <G extends AnyGame = Bundled>(text: LogText, games?: readonly G[]): ReadLog<TypesOf<G>> =>
  parseLogOf(
    text,
    (games ?? BUNDLED).map(({ name }) => name),
  ) as ReadLog<AnyTypes>;

/** Every puzzle in a file of any format. A bad one comes as a Refusal in its place. */
export const readPuzzles = <G extends AnyGame = Bundled>(
  bytes: Uint8Array,
  name = UNNAMED,
  games?: readonly G[],
): Generator<Entry<TypesOf<G>> | Refusal> =>
  readPuzzlesOf(bytes, name, games ?? BUNDLED) as Generator<Entry<AnyTypes> | Refusal>;

/** It takes the commands of Battleships and Minesweeper. `sessionFor` gives it those of another game. */
export const sessionMachine = anySession as unknown as SessionMachine<TypesOf<Bundled>>;
