import { isWorthSaving, Journal } from "../../events/play/journal.js";
import type { Log } from "../../events/play/log.js";
import { playOf } from "../../events/play/log.js";
import { parseLog } from "../../events/play/parse.js";
import type { GameEvent } from "../../events/play/schema.js";
import type { Summarised } from "../../events/projections/attempts.js";
import type { Summary } from "../../events/projections/summary.js";
import type { StoredLog } from "../../events/store/store.js";
import { refuse } from "../../games/common/lines.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { quoted } from "../../games/common/words.js";
import { notInstalled } from "../../games/contract/define.js";
import type { Puzzle } from "../../games/contract/types.js";
import { messageOf } from "../../machines/work.js";
import type { Ports, Shelf } from "../ports.js";
import { faultIn, readAll } from "./cache.js";
/** A saved game. A log that is damaged has a fault, and a summary too if its first line can be read. */
export interface Listing extends Summarised {
  /** Changes whenever the log does. */
  readonly stamp: string;
  readonly fault?: Refusal;
}

export type WholeListing = Listing & { readonly summary: Summary };

/** A log as it was read, and where to go on writing it. */
export interface SavedLog extends Log {
  readonly stored?: StoredLog;
}

/** A first visit has no logs to sum up, and so never waits for this. */
export const summaries = () => import("../../events/projections/summary.js");

const EARLY_MOVES = "early-moves";

interface OpenGame {
  readonly journal: Journal;
  /** None of its events is dated before this. */
  readonly earliest: number;
}

/** The games in the store, and those that are open. An open game is known by a ticket, since it may have no id yet. */
export class SavedGames {
  readonly #ports: Ports;
  readonly #shelf: Shelf;
  readonly #opening = new Map<string, Promise<OpenGame>>();
  readonly #journals = new Map<string, Journal>();
  readonly #early = new Map<string, Log>();

  constructor(ports: Ports) {
    this.#ports = ports;
    this.#shelf = ports.store.logs;
  }

  /** The latest played first. The log of a game that is not installed has a fault with that code. */
  async list(): Promise<Listing[]> {
    const { names, notices } = this.#ports;
    await notices.settled();
    return this.#list(names);
  }

  async whole(): Promise<WholeListing[]> {
    const listings = await this.list().catch((error) => {
      this.#ports.notices.tell(`The saved games cannot be read: ${messageOf(error)}.`);
      return [] as Listing[];
    });
    return listings.filter((each): each is WholeListing => !each.fault);
  }

  /** A log by its ticket or its id. Damage is thrown. */
  async load(log: string): Promise<SavedLog> {
    const ticket = this.#ticketOf(log);
    if (ticket) return (await (this.#opening.get(ticket) as Promise<OpenGame>)).journal.log;
    await this.#ports.notices.settled();
    const { text, length } = (await this.#shelf.read(log)) ?? refuse(`there is no saved game ${quoted(log)}`);
    const read = attempt(() => parseLog(text, this.#ports.names));
    if (read instanceof Refusal) throw faultIn(this.#shelf, log, read);
    if (read.damage) throw faultIn(this.#shelf, log, read.damage);
    return { started: read.started, events: read.events, stored: { id: log, length } };
  }

  /** The ticket of a log, which is opened if it is not open yet. */
  async reopen(log: string): Promise<string> {
    return this.#ticketOf(log) ?? this.open(await this.load(log));
  }

  /**
   * For a game that is played while its puzzle is being prepared. It can have no log until then, so its moves wait in
   * a cache, from which a later visit takes them up.
   */
  async openEarly(fresh: Log, prepare: () => Promise<Puzzle>): Promise<{ log: Log; ticket: string }> {
    const left: Log | null = JSON.parse((await this.#shelf.recall?.(EARLY_MOVES)) || "null");
    const log = left && JSON.stringify(left.started.puzzle) === JSON.stringify(fresh.started.puzzle) ? left : fresh;
    const ticket = this.open(prepare().then((puzzle) => ({ ...log, started: { ...log.started, puzzle } })));
    this.#early.set(ticket, log);
    if (log === left) this.save(ticket, []);
    return { log, ticket };
  }

  /** Gives a ticket at once. Nothing is written before `save`, whose events wait if the log is still being made. */
  open(log: SavedLog | Promise<SavedLog>, { isFresh = false } = {}): string {
    const ticket = `open ${this.#opening.size + 1}`;
    const opening = Promise.resolve(log).then(async ({ started, events, stored }) => {
      const earliest = isFresh ? 0 : await this.#lastPlayed({ started, events }).catch(() => 0);
      const isBackdated = !stored && !started.player && Date.parse(started.at) < earliest;
      const header = isBackdated ? { ...started, at: new Date(earliest).toISOString() } : started;
      const journal = new Journal(this.#shelf, { started: header, events }, stored);
      this.#journals.set(ticket, journal);
      return { journal, earliest };
    });
    // Whoever gave the log tells of its failure.
    opening.catch(() => {});
    this.#opening.set(ticket, opening);
    return ticket;
  }

  save(ticket: string, events: readonly GameEvent[]): void {
    const { clock, notices } = this.#ports;
    const [opening, date] = [this.#opening.get(ticket) as Promise<OpenGame>, clock.date()];
    const early = this.#early.get(ticket);
    if (early) {
      this.#early.set(ticket, { ...early, events: [...early.events, ...events] });
      void this.#shelf.remember?.(EARLY_MOVES, JSON.stringify(this.#early.get(ticket)));
    }
    const write = async ({ journal, earliest }: OpenGame) => {
      const { forkedFrom } = journal;
      await journal.append(events, Math.max(date, earliest));
      if (this.#early.delete(ticket)) await this.#shelf.remember?.(EARLY_MOVES, "");
      if (journal.forkedFrom !== forkedFrom)
        notices.tell("This game went on in another window too, so this one goes on in a new log. Both are kept.");
    };
    notices.watch(
      ticket,
      "This game is not being saved",
      opening.then(write, () => {}),
      () => this.save(ticket, []),
    );
  }

  /** The id of a ticket's log, once it has one. */
  idOf(log: string): string | undefined {
    return this.#opening.has(log) ? this.#journals.get(log)?.id : log;
  }

  /** Whether all that matters of an open game is in the store. */
  isSaved(ticket: string): boolean {
    return this.#journals.get(ticket)?.isSaved === true;
  }

  /** Whether another window has played on in an open game, while this one has not. */
  async isBehind(ticket: string): Promise<boolean> {
    const journal = this.#journals.get(ticket);
    if (!journal?.id) return false;
    const movesIn = ({ events }: Log) => events.filter(isWorthSaving).length;
    return movesIn(await this.load(journal.id)) > movesIn(journal.log) && journal.isSaved;
  }

  /** A game with moves that could not be written is better known here than in the store. */
  #ticketOf(log: string): string | undefined {
    return this.#opening.has(log)
      ? log
      : [...this.#journals].find(([, { id, isSaved }]) => id === log && !isSaved)?.[0];
  }

  async #list(names: readonly string[]): Promise<Listing[]> {
    const readings = await readAll(this.#shelf, "summaries-3", async (text) => {
      const log = parseLog(text, names);
      return { value: (await summaries()).summarise(log), damage: log.damage };
    });
    return readings
      .map(
        ({ id, stamp, value: summary, fault }): Listing =>
          summary && !names.includes(summary.game)
            ? { id, stamp, fault: notInstalled(summary.game) }
            : { id, stamp, summary, fault },
      )
      .sort((a, b) => (b.summary?.playedAt ?? 0) - (a.summary?.playedAt ?? 0));
  }

  /** The records put the goes at one puzzle in order by date, so a clock that was set back must not reorder them. */
  async #lastPlayed(log: Log): Promise<number> {
    const listings = await this.#list(this.#ports.names);
    if (listings.length === 0) return 0;
    const { clues, answer } = (await summaries()).summarise({ ...log, play: playOf(log) });
    const latest = listings.find(({ summary }) => summary?.clues === clues || (answer && summary?.answer === answer));
    return (latest?.summary?.playedAt ?? 0) + 1;
  }
}
