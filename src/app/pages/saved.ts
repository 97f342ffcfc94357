import { dayOf } from "../../events/projections/daily.js";
import type { Summary } from "../../events/projections/summary.js";
import { plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Option, PickerInput } from "../../machines/lobby/picker.js";
import type { WholeListing } from "../saving/saved-games.js";
import { ENDINGS } from "./page.js";
import { clockText } from "./time.js";

export const kindOf = ({ name, size, level }: Summary): string => [...new Set([name, size, level])].join(", ");

/** A finished game opens at its review, and an unfinished one goes on. */
export const savedOption = ({ id, summary }: WholeListing, section: string): Option => ({
  section,
  game: summary.game,
  label: `${gameCalled(summary.game).title}, ${ENDINGS[summary.status].toLowerCase()}`,
  note: `${clockText(summary.ms)}: ${kindOf(summary)}`,
  request: summary.status === "playing" ? { type: "continue", log: id } : { type: "watch", log: id, step: "end" },
});

/** Every saved game, under the day on which it was last played. */
export function savedGames(listings: readonly WholeListing[]): PickerInput {
  const options = listings.map((listing) => savedOption(listing, dayOf(listing.summary.playedAt)));
  if (options.length > 0) return { question: plural(options.length, "saved game"), options };
  return { question: "No game is saved yet", options: [{ label: "Choose a game", request: { type: "home" } }] };
}
