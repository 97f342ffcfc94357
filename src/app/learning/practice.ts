import type { PracticeEvent, UndatedPractice } from "../../events/practice/log.js";
import { PracticeJournal, parsePractice } from "../../events/practice/log.js";
import type { Ports } from "../ports.js";
import { readAll } from "../saving/cache.js";
/** The practice logs: those of earlier runs, and the one that this run begins with its first result. */
export class Practice {
  readonly #ports: Ports;
  #journal: PracticeJournal | undefined;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  save(events: readonly UndatedPractice[]): void {
    const { store, clock, notices } = this.#ports;
    this.#journal ??= new PracticeJournal(store.practice, clock.date());
    const writing = this.#journal.append(events, clock.date());
    notices.watch(this.#journal, "This practice is not being saved", writing, () => this.save([]));
  }

  /** All that can be read, and what could not be written yet. Each log that is damaged is told of. */
  async read(): Promise<PracticeEvent[]> {
    const { store, notices } = this.#ports;
    await notices.settled();
    const readings = await readAll(store.practice, "events-3", async (text) => {
      const { events, damage } = parsePractice(text);
      return { value: events, damage };
    }).catch(() => []);
    for (const { fault } of readings) if (fault) notices.tell(`Warning: ${fault.message}`);
    return [...readings.flatMap(({ value = [] }) => value), ...(this.#journal?.unsaved ?? [])];
  }
}
