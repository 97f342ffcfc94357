import { clockText } from "../../app/pages/time.js";
import type { Listing } from "../../app/saving/saved-games.js";
import { jsonLine } from "../../games/reading/json.js";
import { installed } from "../installed.js";
import { notice, print } from "../terminal/output.js";
import { asText, columns } from "../terminal/tables.js";
import { defineCommand, reporting, wantsJson } from "./arguments/options.js";
import { logPath } from "./files/saves.js";
import { savedGamesWithWarnings } from "./hosting/saves.js";

const statusOf = ({ summary, fault }: Listing) => (fault || !summary ? (fault?.code ?? "damaged") : summary.status);

function toJson(listing: Listing) {
  const { id, summary, fault } = listing;
  const { game = null, name = null, steps = 0, ms = 0, startedAt = null } = summary ?? {};
  return {
    id,
    path: logPath(id),
    game,
    name,
    status: statusOf(listing),
    steps,
    ms,
    startedAt,
    origin: summary?.origin,
    error: fault?.message,
  };
}

function toRow(listing: Listing): string[] {
  const { id, summary } = listing;
  return [
    id,
    summary?.game ?? "",
    statusOf(listing),
    `${summary?.steps ?? ""}`,
    summary ? clockText(summary.ms) : "",
    [summary?.name, summary && summary.origin !== "own" && `(${summary.origin})`].filter(Boolean).join(" "),
  ];
}

export const command = defineCommand({
  options: reporting,
  examples: [["$0 logs --json"]],
  async run(argv) {
    const listings = await savedGamesWithWarnings();
    if (wantsJson(argv)) print(listings.map((listing) => jsonLine(toJson(listing))).join(""));
    else if (listings.length === 0) notice(`No games are saved yet. "${installed.name} play" starts one.`);
    else print(asText(columns([["id", "game", "status", "steps", "time", "name"], ...listings.map(toRow)], [3, 4])));
  },
});
