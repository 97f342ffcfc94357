import { jsonLine } from "../../games/reading/json.js";
import { located } from "../errors.js";
import type { Listing } from "../storage/catalog.js";
import { notice, print } from "../terminal/output.js";
import { asText, columns } from "../terminal/tables.js";
import { clockText } from "../terminal/time.js";
import { defineCommand, reporting, wantsJson } from "./arguments/options.js";
import { savedGamesWithWarnings } from "./files/saves.js";

const statusOf = ({ summary, error }: Listing) => (error || !summary ? "damaged" : summary.status);

function toJson(listing: Listing) {
  const { id, path, summary, error } = listing;
  const { game = null, name = null, steps = 0, ms = 0, startedAt = null } = summary ?? {};
  return {
    id,
    path,
    game,
    name,
    status: statusOf(listing),
    steps,
    ms,
    startedAt,
    origin: summary?.origin,
    error: error && located(path, error).message,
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
  run(argv) {
    const listings = savedGamesWithWarnings();
    if (wantsJson(argv)) print(listings.map((listing) => jsonLine(toJson(listing))).join(""));
    else if (listings.length === 0) notice('No games are saved yet. "battlesweeper play" starts one.');
    else print(asText(columns([["id", "game", "status", "steps", "time", "name"], ...listings.map(toRow)], [3, 4])));
  },
});
