import { Backlog } from "../../app/inspector/backlog.js";
import type { ChartState } from "../../app/inspector/chart.js";
import { isMoment, type Message, type Moment } from "../../app/inspector/moment.js";
import { openStately } from "./bridge.js";
import type { Connection, Relayed } from "./relay.js";

/** All that a tab has been told. */
export interface Heard {
  readonly connection: Connection;
  readonly moments: readonly Moment[];
  readonly charts: readonly ChartState[];
}

/** A timer, since a tab in the background gets no animation frames. */
const FRAME_MS = 16;

/** Listens to the program, and reports what it has heard at most once a frame. */
export class Feed {
  readonly #backlog = new Backlog<Message>();
  readonly #report: (heard: Heard) => void;
  #connection: Connection = "connecting";
  #lastNumber = 0;
  #isReportDue = false;
  #passToStately: ((message: Message) => void) | undefined;

  constructor(report: (heard: Heard) => void) {
    this.#report = report;
  }

  connect(): void {
    new SharedWorker("relay.js").port.onmessage = ({ data }) => this.#hear(data);
  }

  openStately(): void {
    this.#passToStately = openStately(() => this.#messages());
  }

  #messages(): Message[] {
    return this.#backlog.after().map(({ item }) => item);
  }

  #hear(relayed: Relayed): void {
    if ("connection" in relayed) this.#connection = relayed.connection;
    else {
      const message: Message = JSON.parse(relayed.text);
      if (message.number <= this.#lastNumber) return;
      this.#lastNumber = message.number;
      this.#backlog.add(message, relayed.text.length, message);
      this.#passToStately?.(message);
    }
    if (this.#isReportDue) return;
    this.#isReportDue = true;
    setTimeout(() => {
      this.#isReportDue = false;
      const messages = this.#messages();
      const charts = messages.flatMap((message) => (isMoment(message) ? [] : [message.chart]));
      this.#report({ connection: this.#connection, moments: messages.filter(isMoment), charts });
    }, FRAME_MS);
  }
}
