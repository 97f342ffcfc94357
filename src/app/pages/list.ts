import type { Level } from "../../games/contract/technique.js";
import type { Option, PickerContext } from "../../machines/lobby/picker.js";
/** A line of a list. Those of the lessons say more than the picker's options do. */
export interface ListEntry extends Option {
  /** A sentence that says what it is. */
  readonly about?: string;
  readonly isDue?: boolean;
  /** A technique has a level, and figures that go under `PROGRESS_HEADINGS`. */
  readonly level?: Level;
  readonly figures?: readonly string[];
  readonly success?: number | null;
}

/** The home, the lessons, or any other list to choose from. */
export interface ListPage<Each extends ListEntry = ListEntry> {
  readonly title: string;
  readonly subtitle: string;
  readonly question: string;
  readonly problem?: string;
  readonly entries: readonly Each[];
  readonly cursor: number;
}

export const PROGRESS_HEADINGS = ["seen", "success", "speed", "due"];

export function pickerPage({ question, problem, options, cursor }: PickerContext): ListPage {
  return {
    title: "BattleSweeper",
    subtitle: "logic puzzles with no guessing",
    question,
    problem,
    entries: options,
    cursor,
  };
}
