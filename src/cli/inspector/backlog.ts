import type { StatelyInspectionEvent } from "@statelyai/inspect";
import type { ChartState } from "./chart.js";

/** What is sent to the page: an event for the Stately inspector, and what our own page needs besides. */
export interface Message {
  readonly number: number;
  readonly stately: StatelyInspectionEvent;
  /** With an actor: its machine. */
  readonly chart?: ChartState;
  /** With a snapshot: the ids of the active states, and of the transitions that led there. */
  readonly active?: readonly string[];
  readonly taken?: readonly string[];
}

const MOST_MESSAGES = 4000;
const MOST_CHARACTERS = 16_000_000;

interface Kept {
  readonly message: Message;
  /** The message as JSON. */
  readonly text: string;
}

export const hasEnded = ({ stately }: Message): boolean =>
  stately.type === "@xstate.snapshot" && stately.snapshot.status !== "active";

/**
 * The latest messages, within a bound. A running actor's definition and last snapshot outlive the bound, since
 * nothing after them makes sense alone. The server and each tab keep one, so a late tab sees what the first does.
 */
export class Backlog {
  #recent: Kept[] = [];
  readonly #pinned = new Map<string, Kept>();
  #characters = 0;

  add(message: Message, text: string): void {
    this.#recent.push({ message, text });
    this.#characters += text.length;
    while (this.#recent.length > MOST_MESSAGES || this.#characters > MOST_CHARACTERS)
      this.#evict(this.#recent.shift() as Kept);
  }

  /** The messages after a number, in order. */
  after(number = 0): Kept[] {
    const isLater = ({ message }: Kept) => message.number > number;
    const first = this.#recent.findLastIndex((kept) => !isLater(kept)) + 1;
    const pinned =
      first > 0 ? [] : [...this.#pinned.values()].filter(isLater).sort((a, b) => a.message.number - b.message.number);
    return pinned.concat(this.#recent.slice(first));
  }

  #evict(kept: Kept): void {
    const { type, sessionId } = kept.message.stately;
    this.#characters -= kept.text.length;
    if (hasEnded(kept.message))
      for (const pin of ["@xstate.actor", "@xstate.snapshot"]) this.#pinned.delete(`${pin} ${sessionId}`);
    else if (type !== "@xstate.event") this.#pinned.set(`${type} ${sessionId}`, kept);
  }
}
