import { linesOf } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { quoted, safeName } from "../../games/common/words.js";
import { initialsOf } from "../play/initials.js";
import type { Summarised } from "./attempts.js";

const PLAYERS_HEADER = "=== BATTLESWEEPER PLAYERS ===";

/** Who has solved what, in the order that it first happened. */
export class Roster {
  readonly #solved = new Map<string, Set<string>>();

  /** Reads what `format` writes, with or without its header. */
  static parse(text: string | Iterable<string>): Roster {
    const roster = new Roster();
    for (const { text: line, number } of linesOf(text)) {
      if (line.replace(/\s+/g, " ").toUpperCase() === PLAYERS_HEADER) continue;
      const [, typed = "", puzzles = ""] = /^([^:]*):(.*)$/s.exec(line) ?? [];
      const initials = typed.trim().toUpperCase().normalize();
      if (initials === "" || initialsOf(initials) !== initials) {
        throw new Refusal(`${quoted(line)} is not up to three initials, a colon and the puzzles solved`, number);
      }
      roster.add(initials, puzzles.split(/\s+/).filter(Boolean));
    }
    return roster;
  }

  add(initials: string, puzzles: readonly string[]): void {
    const solved = this.#solved.get(initials) ?? new Set();
    for (const puzzle of puzzles) solved.add(safeName(puzzle));
    this.#solved.set(initials, solved);
  }

  /** Whether writing this roster over the other would lose nothing. */
  covers(other: Roster): boolean {
    return [...other.#solved].every(([initials, puzzles]) => {
      const solved = this.#solved.get(initials);
      return solved && [...puzzles].every((puzzle) => solved.has(puzzle));
    });
  }

  players(): { initials: string; puzzles: string[] }[] {
    return [...this.#solved].map(([initials, puzzles]) => ({ initials, puzzles: [...puzzles] }));
  }

  format(): string {
    const lines = this.players().map(({ initials, puzzles }) => `${[`${initials}:`, ...puzzles].join(" ")}\n`);
    return `${PLAYERS_HEADER}\n${lines.length > 0 ? "\n" : ""}${lines.join("")}`;
  }
}

/** The players of the signed wins, in the order that their games began. */
export function rosterOf(logs: readonly Summarised[]): Roster {
  const roster = new Roster();
  const signed = logs.flatMap(({ summary }) => (summary?.initials ? [{ ...summary, initials: summary.initials }] : []));
  for (const { initials, name } of signed.sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)))
    roster.add(initials, [name]);
  return roster;
}
