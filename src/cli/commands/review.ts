import { adviceLine, KEY_MOVES, summaryLines } from "../../app/pages/verdicts.js";
import type { ReadLog } from "../../events/play/parse.js";
import { review, wholeReview } from "../../events/projections/review.js";
import type { JudgedMove } from "../../events/projections/review-summary.js";
import { placeOf } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameOf } from "../../games/contract/define.js";
import { jsonLine } from "../../games/reading/json.js";
import { deadlineIn, THINKING_TIME_LIMIT_S } from "../../machines/work.js";
import { installed } from "../installed.js";
import { printAll } from "../terminal/output.js";
import { tinted } from "../terminal/style.js";
import { asText } from "../terminal/tables.js";
import { hanging } from "../terminal/text.js";
import { VERDICT_LOOKS } from "../terminal/verdicts.js";
import { defineCommand, flag, reporting, wantsJson } from "./arguments/options.js";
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

const thinkingTime = () => deadlineIn(THINKING_TIME_LIMIT_S);

function* jsonReport(log: ReadLog): Generator<string> {
  const moves = review(log, thinkingTime);
  let next = moves.next();
  for (; !next.done; next = moves.next()) {
    // The pictures of an argument are for the viewer.
    const { frames, cells, ...move } = next.value;
    yield jsonLine(move);
  }
  const { figures, ...summary } = next.value;
  const wastedClicks = summary.wastedClicks.map(({ cell, ...click }) => {
    const [row, column] = cell === undefined ? [null, null] : placeOf(log.play.board, cell);
    return { ...click, row, column };
  });
  const named = Object.fromEntries(figures.map(({ key, value }) => [key, value]));
  yield jsonLine({ summary: { ...summary, wastedClicks, ...named } });
}

/** The moves that matter, each with its whole reason, then the others, and then the summary. */
function* textReport(log: ReadLog, showsAll: boolean): Generator<string> {
  const { moves, summary } = wholeReview(log, thinkingTime);
  const key = summary.keySteps.flatMap((step) => moves.find((move) => move.step === step) ?? []);
  const others = moves.filter((move) => showsAll || (move.verdict !== "proved" && !key.includes(move)));
  if (key.length > 0) yield `${KEY_MOVES}:\n${key.map(moveText).join("")}\n`;
  if (others.length > 0) {
    yield showsAll ? "Every move:\n" : `${key.length > 0 ? "Other moves" : "Moves"} that were not proved:\n`;
    for (const move of others) yield moveText(showsAll ? move : { ...move, details: [] });
    yield "\n";
  }
  const lines = summaryLines(summary, (cell) => gameOf(log).look.labels.cell(log.play.board, cell));
  const drill = summary.practise ? [`For its lesson and drills: ${installed.name} learn ${summary.practise}`] : [];
  const advised = lines.flatMap((line) => (line === adviceLine(summary) ? [line, ...drill] : line));
  yield asText(advised.map((line) => hanging(line, 2, 0)));
}

export const command = defineCommand({
  positionals: { log: logArgument },
  options: { all: flag("List the proved moves too"), ...reporting },
  examples: [
    ["$0 review", "The latest finished game"],
    ["$0 review game.avf --all", "Every move of another program's replay"],
  ],
  async run(argv) {
    const log = await findLog(argv.log, FINISHED);
    if (log.play.status === "playing")
      throw new Refusal("that game is not finished, and a review would give its answers away");
    await printAll(wantsJson(argv) ? jsonReport(log) : textReport(log, argv.all === true));
  },
});
