import { type Line, refuse } from "../common/lines.js";
import { Refusal } from "../common/refusal.js";
import { quoted } from "../common/words.js";
import type { TextReader } from "../contract/format.js";
import { isSavedGame, savedField } from "./collection.js";
import { shareOf } from "./text-grid.js";

// Things that people offer as puzzles and that no format reads. Each is refused by name.

const EXPORT_FROM_PUZZLINK = 'choose File, "Export URL" there, and give that URL instead';
const LINK = /^(https?:\/\/|www\.|[\w.-]+\.[a-z]{2,4}\/\S*[?#])/i;

function whyNotLink(text: string): string {
  if (/penpa|[?#&]m=(edit|solve)&p=/i.test(text))
    return `a Penpa link holds a drawing, not a puzzle; enter it at https://puzz.link/p?battleship, ${EXPORT_FROM_PUZZLINK}`;
  if (/[?&/]pzprv3/.test(text)) return `this link holds a pzprv3 file; open it at puzz.link, ${EXPORT_FROM_PUZZLINK}`;
  const genre = /\/p(?:\.html)?\?(?:\w+=\w+&)*([a-z]+)/.exec(text)?.[1];
  if (genre) return `this puzz.link URL is of ${quoted(genre)}; only a battleship URL with its puzzle is read`;
  const game = /\/(\w+)\.html#\d/.exec(text)?.[1];
  if (game) return `this link is to a game of ${quoted(game)}; of Simon Tatham's collection, Mines and Boats are read`;
  return "this link holds no puzzle that can be read, and pages are not fetched; the links that work are puzz.link's for Battleships, those to Mines and Boats, and ?b=…&m=… boards";
}

export const foreignLink: TextReader = {
  recognises: (line) => LINK.test(line),
  splitsAt: (line) => LINK.test(line),
  read: ([line]) => refuse(whyNotLink(line.text)),
};

export function refuseOtherJson(line?: Line): never {
  const message = `this is some other program's JSON; the JSON that is read is an object that names its "game"`;
  throw new Refusal(message, line?.number).showing([
    '{"game":"ships","fleet":[2,1],"rows":[2,0,1],"columns":[1,1,1],"givens":["<??","???","???"]}',
    '{"game":"mines","layout":["*...","....","..*."]}',
  ]);
}

/** Refuses a picture, a document or any other binary file, whose first line might look like a puzzle's by chance. */
export function checkIsText(lines: readonly Line[]): void {
  const [first] = lines;
  if (/^%PDF|^\ufffdPNG|^GIF8|^<(\?xml|svg)|^\ufffd+.{2,3}(JFIF|Exif)/.test(first.text))
    refuse("this is a picture or a document; type the puzzle in as text", first);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for.
  if (shareOf(lines, (text) => /[\0-\x08\x0e-\x1a]/.test(text)) > 0.5)
    refuse("this is neither text nor a whole board in a binary format", first);
}

/** Refuses a file if it is of a known kind that holds no puzzle for us. */
export function checkNotForeign(lines: readonly Line[]): void {
  const [first] = lines;
  if (/^\[\s*([[{"]|$)/.test(first.text)) refuseOtherJson(first);
  if (/^pzprv3/i.test(first.text))
    refuse(`this is a pzprv3 file; open it at puzz.link, ${EXPORT_FROM_PUZZLINK}`, first);
  if (!isSavedGame(first.text)) return;
  const game = savedField(lines, "GAME") ?? refuse("the saved game is cut short: it has no GAME line", first);
  refuse(`this is a saved game of ${quoted(game.text)}; of Simon Tatham's collection, Mines and Boats are read`, game);
}
