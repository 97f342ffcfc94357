import { dayOf } from "../../events/projections/daily.js";
import { plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Option, PickerInput } from "../../machines/lobby/picker.js";
import type { WholeListing } from "../saving/saved-games.js";
import { ENDINGS } from "./page.js";
import { clockText } from "./time.js";

/** A finished game opens at its review, and an unfinished one goes on. */
export function savedOption({ id, summary }: WholeListing, section: string): Option {
  const { game, status, ms, steps, name, size, level, parent } = summary;
  const [{ title }, isOver] = [gameCalled(game), status !== "playing"];
  // The logs of a game that went on in two windows are otherwise alike.
  const branched = parent ? `branched at step ${parent.step}; ` : "";
  const played = isOver ? clockText(ms) : `${clockText(ms)}, ${plural(steps, "step")}`;
  return {
    section,
    game,
    label: `${title}, ${ENDINGS[status].toLowerCase()}`,
    note: `${branched}${played}: ${[...new Set([name, size, level])].join(", ")}`,
    request: isOver ? { type: "watch", log: id, step: "end" } : { type: "continue", log: id },
  };
}

/** Every saved game, under the day on which it was last played. */
export function savedGames(listings: readonly WholeListing[]): PickerInput {
  const options = listings.map((listing) => savedOption(listing, dayOf(listing.summary.playedAt)));
  if (options.length > 0) return { question: plural(options.length, "saved game"), options };
  return { question: "No game is saved yet", options: [{ label: "Choose a game", request: { type: "home" } }] };
}
