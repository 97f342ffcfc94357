import { createRequire } from "node:module";
import { linesOf } from "../../../games/common/lines.js";
import { attempt, Refusal } from "../../../games/common/refusal.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Game } from "../../../games/contract/game.js";
import { decodeText } from "../../../games/reading/decode.js";
import { json, withLine } from "../../../games/reading/json.js";
import { linkTo } from "../../../games/reading/link.js";
import { within } from "../../errors.js";
import { GAMES } from "../../installed.js";
import { type Booklet, printBooklet } from "../../print/booklet.js";
import type { Item } from "../../print/edition.js";
import { type Fonts, fontFrom } from "../../print/pdf.js";
import { checkedWords, englishWith, type Words } from "../../print/words.js";
import { readBytes } from "../../storage/read.js";
import type { Appraised } from "./appraising.js";
import { appraisalFor, illustratorOf, inBookletOrder, solutionOf } from "./appraising.js";
import type { Destination } from "./destination.js";
import type { Puzzles } from "./export.js";

const fontIn = (path: string) => within(path, () => fontFrom(readBytes(path)));

const dejaVu = (name: string) =>
  fontIn(createRequire(import.meta.filename).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));

const fontsFor = ({ font }: Destination): Fonts => ({
  plain: dejaVu("DejaVuSansCondensed"),
  bold: dejaVu("DejaVuSansCondensed-Bold"),
  own: font === undefined ? undefined : fontIn(font),
});

export async function englishWords(games: readonly Game[]): Promise<Words> {
  const printed = games.filter(({ illustrator }) => illustrator);
  const words = await Promise.all(printed.map(async (game) => [game.name, (await illustratorOf(game)).words]));
  return englishWith(Object.fromEntries(words));
}

/** The words in a file, for a booklet of these games. */
function wordsIn(path: string, english: Words, games: readonly string[]): Words {
  const lines = [...linesOf(decodeText(readBytes(path)))];
  if (lines.length === 0) throw new Refusal("the file is empty");
  const words = attempt(() => checkedWords(json.read(lines), english, games));
  if (words instanceof Refusal) throw withLine(words, lines);
  return words;
}

export async function bookletOf(puzzles: Puzzles, to: Destination): Promise<Booklet> {
  const { words: wordsFile, site, keepOrder } = to;
  const [fonts, english] = [fontsFor(to), await englishWords(GAMES)];
  const appraised: Appraised[] = [];
  for await (const puzzle of puzzles) {
    const game = gameCalled(puzzle.game);
    appraised.push({ game, puzzle, appraisal: await appraisalFor(game, puzzle, to) });
  }
  const items: Item[] = [];
  for (const { game, puzzle, appraisal } of inBookletOrder(appraised, keepOrder)) {
    const [graded, illustrator] = [{ ...puzzle, difficulty: appraisal.difficulty }, await illustratorOf(game)];
    const link = site && linkTo(game, graded, site);
    items.push({ ...appraisal, number: items.length + 1, puzzle, illustrator, link, solution: solutionOf(appraisal) });
  }
  const games = items.map(({ puzzle }) => puzzle.game);
  const words = wordsFile === undefined ? english : within(wordsFile, () => wordsIn(wordsFile, english, games));
  return printBooklet(items, to, words, fonts);
}
