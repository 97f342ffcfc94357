import { messageOf } from "../../machines/work.js";
/** What the player should know that belongs to no page, and the writes whose failure is most of that. */
export class Notices {
  readonly #told = new Set<string>();
  /** By the log whose last write failed. */
  readonly #failing = new Map<unknown, { readonly text: string; readonly retry: () => void }>();
  readonly #dismissed = new Set<string>();
  readonly #writing = new Set<Promise<void>>();
  readonly #listeners = new Set<() => void>();

  /** A failure goes from these once its write has succeeded. */
  get lines(): string[] {
    return [...new Set([...this.#told, ...[...this.#failing.values()].map(({ text }) => text)])].filter(
      (text) => !this.#dismissed.has(text),
    );
  }

  get isFailing(): boolean {
    return this.#failing.size > 0;
  }

  /** The listener is called whenever there may be news, as there is after every write. */
  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  readonly tell = (text: string): void => {
    this.#told.add(text);
    this.#announce();
  };

  /** Drops what was told. A failure stays for as long as it lasts. */
  forget(): void {
    this.#told.clear();
    this.#announce();
  }

  /** A failure that is dismissed is still tried again. */
  dismiss(text: string): void {
    if (!this.#told.delete(text)) this.#dismissed.add(text);
    this.#announce();
  }

  /** Follows a write, which never stops the game. A failure is told as `loss`, with its cause. */
  watch(log: unknown, loss: string, write: Promise<unknown>, retry: () => void): void {
    const watched = write
      .then(
        () => this.#failing.delete(log),
        (error) => this.#failing.set(log, { text: `${loss}: ${messageOf(error)}.`, retry }),
      )
      .then(() => {
        this.#writing.delete(watched);
        if (!this.isFailing) this.#dismissed.clear();
        this.#announce();
      });
    this.#writing.add(watched);
  }

  /** Tries each failed write again. The next event of its log would too. */
  retry(): void {
    for (const { retry } of this.#failing.values()) retry();
  }

  /** Waits until every write so far has succeeded or failed. */
  async settled(): Promise<void> {
    while (this.#writing.size > 0) await Promise.all(this.#writing);
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
