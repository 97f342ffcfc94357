import { attempt, exampleLinesOf, locatedIn, Refusal } from "../games/common/refusal.js";
import { installed } from "./installed.js";
import { notice } from "./terminal/output.js";

/** The command line itself is wrong. */
export class UsageError extends Error {}

export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error;

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached the largest size allowed",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
};

export const causeOf = (error: NodeJS.ErrnoException): string => CAUSES[error.code ?? ""] ?? error.message;

/** Faults that are the user's to mend, as opposed to ours. */
export const isUsersFault = (error: unknown): error is Refusal | NodeJS.ErrnoException =>
  error instanceof Refusal ||
  isSystemError(error) ||
  (error as NodeJS.ErrnoException)?.code === "ERR_INVALID_ARG_VALUE";

/** Says which file, and which line of it, a fault is in. */
export function located(source: string, error: Refusal | NodeJS.ErrnoException): Refusal {
  if (error instanceof Refusal) return locatedIn(source, error);
  return new Refusal(error.code === "ENOENT" ? `file ${source} not found` : `${source}: ${causeOf(error)}`);
}

/** Runs `work`, and throws any fault of the user's as a Refusal that names the file. */
export function within<T>(source: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isUsersFault(error) ? located(source, error) : error;
  }
}

/** As `within`, but it returns the Refusal. */
export const attemptIn = <T>(source: string, work: () => T): T | Refusal => attempt(() => within(source, work));

/** Tells the user in one line, and makes the run fail when it ends. */
export function report(error: unknown): void {
  if (error instanceof UsageError) {
    notice(`Error: ${error.message}`);
    notice(`Run ${installed.name} --help for the commands and their options.`);
  } else if (isSystemError(error)) notice(`Error: ${error.path ?? error.syscall}: ${causeOf(error)}`);
  else if (error instanceof Refusal)
    for (const line of [`Error: ${error.message}`, ...exampleLinesOf(error)]) notice(line);
  else throw error;
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
