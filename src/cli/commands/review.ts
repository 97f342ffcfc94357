import type { Log } from "../../events/log.js";
import { type JudgedMove, review } from "../../events/review.js";
import { jsonLine } from "../../games/json.js";
import { Refusal } from "../../games/refusal.js";
import { printAll } from "../terminal/output.js";
import { tinted } from "../terminal/style.js";
import { asText } from "../terminal/tables.js";
import { deadlineIn } from "../terminal/time.js";
import { summaryLines, VERDICT_LOOKS } from "../terminal/verdicts.js";
import * as options from "./shared/options.js";
import { FINISHED, findLog } from "./shared/saves.js";

function moveText({ step, verdict, move, text, details = [] }: JudgedMove): string {
  return `${`${step}`.padStart(4)}  ${tinted(verdict.padEnd(14), VERDICT_LOOKS[verdict].style)}  ${move}: ${text}\n${asText(details.map((line) => `        ${line}`))}`;
}

function* report(log: Log, isJson: boolean): Generator<string> {
  const moves = review(log, deadlineIn);
  let next = moves.next();
  for (; !next.done; next = moves.next()) yield isJson ? jsonLine(next.value) : moveText(next.value);
  const { figures, ...summary } = next.value;
  const named = Object.fromEntries(figures.map(({ key, value }) => [key, value]));
  yield isJson ? jsonLine({ summary: { ...summary, ...named } }) : `\n${asText(summaryLines(next.value))}`;
}

export async function reviewGame(argv: options.Arguments<typeof options.review>): Promise<void> {
  const log = findLog(argv.log, FINISHED);
  if (log.play.status === "playing")
    throw new Refusal("that game is not finished, and a review would give its answers away");
  await printAll(report(log, options.wantsJson(argv)));
}
