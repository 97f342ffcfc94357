import { type Line, onLine, refuse } from "../common/lines.js";
import { CERTAIN, type TextReader } from "../contract/format.js";

// All the games of Simon Tatham's Portable Puzzle Collection have links, and saved games, of the same form.

const pageOf = (text: string) => /^[^\s#?]*\/(\w+)\.html(?:[?#]|$)/.exec(text)?.[1].toLowerCase();

export const isLinkTo = (game: string, text: string): boolean => pageOf(text) === game.toLowerCase();

/** The game ID on a line, which may be a link to the game's page with the ID after its #. */
export function idOn({ text }: Line): string {
  const id = pageOf(text) ? text.replace(/^[^#]*#?/, "") : text;
  if (id === "") refuse('the link holds no game; copy the one that its page calls "by game ID"');
  return id.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\s/g, "");
}

export const isSavedGame = (firstLine: string): boolean => /^SAVEFILE *:/i.test(firstLine);

/** A saved game is lines of KEY:LENGTH:VALUE. */
export function savedField(lines: readonly Line[], key: string): Line | undefined {
  const heading = new RegExp(`^${key} *:\\d+:`, "i");
  const line = lines.find(({ text }) => heading.test(text));
  return line && { ...line, text: line.text.replace(heading, "") };
}

/** Reads the puzzle out of a saved game, whose parameters and description make up its ID. The moves are left. */
export const savedGameOf = (game: string, readId: (id: string) => unknown): TextReader => ({
  likeness: (lines) =>
    isSavedGame(lines[0].text) && savedField(lines, "GAME")?.text.toLowerCase() === game.toLowerCase() ? CERTAIN : 0,
  read(lines) {
    const [parameters, description] = ["CPARAMS", "DESC"].map(
      (key) => savedField(lines, key) ?? refuse(`the saved game is cut short: it has no ${key} line`, lines.at(-1)),
    );
    return onLine(description, () => readId(`${parameters.text}:${description.text}`));
  },
});
