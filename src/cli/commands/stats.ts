import { rosterOf } from "../../events/projections/roster.js";
import { capitalised, plural } from "../../games/common/words.js";
import { jsonLine } from "../../games/reading/json.js";
import type { KindOfGame } from "../../machines/learn/progress.js";
import { installed } from "../installed.js";
import { notice, print } from "../terminal/output.js";
import { statsTables } from "../terminal/stats.js";
import { asText } from "../terminal/tables.js";
import { defineCommand, flag, reporting, wantsJson } from "./arguments/options.js";
import { app, printNotices } from "./hosting/app.js";
import { savedGamesWithWarnings } from "./hosting/saves.js";

const toJson = ({ trends, ...record }: KindOfGame) =>
  jsonLine({ ...record, ...Object.fromEntries(trends.map(({ key, values }) => [`trend${capitalised(key)}`, values])) });

export const command = defineCommand({
  options: {
    players: flag("List who has solved which Battleships puzzles"),
    review: flag("Take up to a minute to review the games that the trends lack"),
    imported: flag("Only the games that were imported from other programs"),
    ...reporting,
  },
  examples: [["$0 stats --players"]],
  async run(argv) {
    const [listings, isJson] = [await savedGamesWithWarnings(), wantsJson(argv)];
    if (argv.players) {
      const roster = rosterOf(listings);
      return print(isJson ? roster.players().map(jsonLine).join("") : roster.format());
    }
    if (!isJson) printNotices();
    const report = await (await app.pages()).learning.progress({ listings, isThorough: argv.review });
    const { records, imported, unreviewed } = report;
    const remedy = argv.review
      ? "could not be reviewed"
      : 'there was no time to review; "stats --review" takes the time';
    if (unreviewed > 0) notice(`The trends lack ${plural(unreviewed, "game")} that ${remedy}.`);
    if (isJson) return print((argv.imported ? imported : records).map(toJson).join(""));
    if (argv.imported && imported.length === 0) notice("No finished game has been imported.");
    if (!argv.imported && records.length === 0)
      notice(
        `No game has been finished ${imported.length > 0 ? "here " : ""}yet. "${installed.name} play" starts one.`,
      );
    const shown = argv.imported ? { ...report, records: [], standings: [], ratings: [] } : report;
    print(statsTables(shown).map(asText).join("\n"));
  },
});
