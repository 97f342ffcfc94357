import { type Log, newLog, playOf } from "../../../events/log.js";
import type { Play } from "../../../events/play.js";
import type { GameEvent } from "../../../events/schema.js";
import type { Game } from "../../../games/game.js";
import type { Puzzle } from "../../../games/types.js";
import type { SessionInput } from "../../../machines/session.js";
import { kitOf } from "../../kits/index.js";
import type { LogStore, SavedLog } from "../../storage/logs.js";
import { notice } from "../../terminal/output.js";
import { now } from "../../terminal/time.js";
import { openStore, referenceTo } from "./saves.js";

export const newGame = ({ game, puzzle }: { game: Game; puzzle: Puzzle }): Log => newLog(game, puzzle, new Date());

/** Holds the game being played, one at a time, and its log. Both views save through it. */
export class Table {
  readonly #tell: (text: string) => void;
  #store: LogStore | undefined;

  /** `tell` gets any trouble with saving. */
  constructor(tell: (text: string) => void = notice) {
    this.#tell = tell;
  }

  get store(): LogStore | undefined {
    return this.#store;
  }

  open(log: Log | SavedLog): SessionInput {
    this.close();
    this.#store = openStore(log, this.#tell);
    // A log that starts from another's steps has moves already, and is saved before it is shown.
    if (!("path" in log)) this.#store.append([]);
    return { play: "play" in log ? log.play : playOf(log), now };
  }

  /** The session's `save` action. */
  readonly save = (_: unknown, { events }: { events: readonly GameEvent[] }): void => this.#store?.append(events);

  close(): void {
    this.#store?.close();
  }

  /** What to tell the player on leaving a game, finished or not. */
  farewell(play: Play): string[] {
    const path = this.#store?.path;
    if (play.status === "playing") return path ? [`Saved. To go on: battlesweeper resume ${referenceTo(path)}`] : [];
    const id = kitOf(play.game).share?.(play);
    return [
      ...(id ? [`To play this board again, or share it: battlesweeper play '${id}'`] : []),
      ...(path ? [`Saved. To see each move judged: battlesweeper review ${referenceTo(path)}`] : []),
    ];
  }
}
