import type { Log } from "../../events/play/log.js";
import { review } from "../../events/projections/review.js";
import type { JudgedMove } from "../../events/projections/review-summary.js";
import { Refusal } from "../../games/common/refusal.js";
import { jsonLine } from "../../games/reading/json.js";
import { deadlineIn, THINKING_TIME_LIMIT_S } from "../../machines/work.js";
import { printAll } from "../terminal/output.js";
import { tinted } from "../terminal/style.js";
import { asText } from "../terminal/tables.js";
import { hanging } from "../terminal/text.js";
import { summaryLines, VERDICT_LOOKS } from "../terminal/verdicts.js";
import { defineCommand, reporting, wantsJson } from "./arguments/options.js";
import { logArgument } from "./files/saves.js";
import { FINISHED, findLog } from "./hosting/saves.js";

const MARGIN = 8;
const HEAD_WIDTH = 22;

function moveText({ step, verdict, move, text, hinted, details = [] }: JudgedMove): string {
  const head = `${`${step}`.padStart(4)}  ${tinted(verdict.padEnd(14), VERDICT_LOOKS[verdict].style)}`;
  return asText([
    `${head}  ${hanging(`${move}${hinted ? " (from a hint)" : ""}: ${text}`, MARGIN, HEAD_WIDTH)}`,
    ...details.map((line) => " ".repeat(MARGIN) + hanging(line, MARGIN)),
  ]);
}

/** The pictures of an argument are for the full screen. */
const moveJson = ({ frames, cells, ...move }: JudgedMove) => jsonLine(move);

function* report(log: Log, isJson: boolean): Generator<string> {
  const moves = review(log, () => deadlineIn(THINKING_TIME_LIMIT_S));
  let next = moves.next();
  for (; !next.done; next = moves.next()) yield isJson ? moveJson(next.value) : moveText(next.value);
  const { figures, ...summary } = next.value;
  const named = Object.fromEntries(figures.map(({ key, value }) => [key, value]));
  yield isJson
    ? jsonLine({ summary: { ...summary, ...named } })
    : `\n${asText(summaryLines(next.value).map((line) => hanging(line, 2, 0)))}`;
}

export const command = defineCommand({
  positionals: { log: logArgument },
  options: reporting,
  examples: [["$0 review", "The latest finished game"]],
  async run(argv) {
    const log = await findLog(argv.log, FINISHED);
    if (log.play.status === "playing")
      throw new Refusal("that game is not finished, and a review would give its answers away");
    await printAll(report(log, wantsJson(argv)));
  },
});
