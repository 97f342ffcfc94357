/** One log in a store. Only one writer may add to it. */
export interface StoredLog {
  readonly id: string;
  /**
   * Appends lines, and says whether it could. It cannot once someone else has written to the log, unless `tolerates`
   * says that what they wrote makes no difference. `linesFor` is told if the log is empty, as it is after being deleted.
   */
  append(linesFor: (isEmpty: boolean) => string, tolerates?: (foreign: string) => boolean): boolean;
}

/** Where logs are kept. It is all that the engine knows of files. */
export interface LogStore<Stored extends StoredLog = StoredLog> {
  /** An empty log whose id begins with `stem`. */
  create(stem: string): Stored;
}

/** A log is named by its kind and its start, and never by text of the user's. */
export const stemOf = (kind: string, at: string): string =>
  `${kind}-${at.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}`;
