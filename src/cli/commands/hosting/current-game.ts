import { Journal } from "../../../events/play/journal.js";
import { type Log, playOf } from "../../../events/play/log.js";
import type { Play } from "../../../events/play/play.js";
import type { GameEvent } from "../../../events/play/schema.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { sessionMachine } from "../../../machines/session/index.js";
import { kitOf } from "../../kits/index.js";
import type { LogFile } from "../../storage/log-file.js";
import type { SavedLog } from "../../storage/logs.js";
import { shellWord } from "../../terminal/shell.js";
import { now } from "../../terminal/time.js";
import { gameStore, logFolder, referenceTo } from "../files/saves.js";
import { thinker } from "./jobs.js";
import { forgiving, type Tell } from "./trouble.js";

/** The game being played, one at a time, and its log. Trouble with saving never stops it. */
export class CurrentGame {
  readonly #tell: Tell;
  readonly #saving: (write: () => void) => void;
  #journal: Journal<LogFile> | undefined;

  /** `tell` gets any trouble with saving. */
  constructor(tell: Tell) {
    this.#tell = tell;
    this.#saving = forgiving("This game is not being saved", logFolder(), tell);
  }

  get journal(): Journal<LogFile> | undefined {
    return this.#journal;
  }

  /** The session, saving here and thinking on the threads. */
  get session() {
    return sessionMachine.provide({
      actors: { advise: thinker.actor("advise"), decide: thinker.actor("decide") },
      actions: { save: (_, { events }) => this.#save(events) },
    });
  }

  open(log: Log | SavedLog): SessionInput {
    const file = "file" in log ? log.file : undefined;
    this.#journal = new Journal(gameStore(), log, file);
    // A log that starts from another's steps has moves already, and is saved before it is shown.
    if (!file) this.#save([]);
    return { play: "play" in log ? log.play : playOf(log), now };
  }

  /** What to tell the player on leaving a game, finished or not. */
  farewell(play: Play): string[] {
    const file = this.#journal?.stored;
    file?.sync();
    if (play.status === "playing")
      return file ? [`Saved. To go on: battlesweeper resume ${referenceTo(file.path)}`] : [];
    const id = kitOf(play.game).share?.(play);
    return [
      ...(id ? [`To play this board again, or share it: battlesweeper play ${shellWord(id)}`] : []),
      ...(file ? [`Saved. To see each move judged: battlesweeper review ${referenceTo(file.path)}`] : []),
    ];
  }

  #save(events: readonly GameEvent[]): void {
    this.#saving(() => {
      const forkedFrom = this.#journal?.append(events, Date.now());
      if (forkedFrom) this.#tell(`Another game has written to ${forkedFrom}, so this one goes on in a new log.`);
    });
  }
}
