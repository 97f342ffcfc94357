/** A long text may come in pieces, each of whole lines, so that it is never in memory twice. */
export type LogText = string | Iterable<string>;

/** Where a log is in its store, and how long it was when last seen. Each store measures length in its own way. */
export interface StoredLog {
  readonly id: string;
  readonly length: number;
}

/** Where the logs of one kind are kept. It is all that the engine knows of files, databases and servers. */
export interface LogStore {
  /** A log's stamp changes whenever the log does. An empty log is not listed. */
  list(): Promise<{ readonly id: string; readonly stamp: string }[]>;
  read(id: string): Promise<{ readonly text: LogText; readonly length: number } | undefined>;
  /**
   * Appends whole lines and gives the new length. If the log's length is not the one expected, someone else has
   * written to it, and it gives nothing. A log that does not exist has the length 0.
   */
  append(id: string, lines: string, expectedLength: number): Promise<number | undefined>;
  remove(id: string): Promise<void>;
}

/** A log is named by its kind and its start, and never by text of the user's. */
export const stemOf = (kind: string, at: string): string =>
  `${kind}-${at.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}`;

/** An id without its folder and extension, since a store of files also takes a whole path as an id. */
export const shortId = (id: string): string => id.replace(/^.*[\\/]|\.jsonl$/g, "");

/** What an id that comes from outside must be, so that it is safe as a file name. */
export const LOG_ID = /^[\w-]{1,120}$/;
