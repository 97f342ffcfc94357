import type { TextFormat } from "./format.js";
import type { Game } from "./game.js";
import { decodeText, type Line, linesOf, validate } from "./input.js";
import { json } from "./json.js";
import { attempt, Refusal } from "./refusal.js";
import type { Puzzle } from "./types.js";
import { eitherOf, quoted, UNPRINTABLE } from "./words.js";

export interface Entry {
  readonly game: Game;
  readonly puzzle: Puzzle;
  readonly line: number;
}

/** Far more than the largest board takes in any format, even as indented JSON with its odds. */
const MOST_LINES = 200_000;
const LONGEST_LINE = 100_000;
/** A word must follow, or a row that begins with # for a ship would vanish without a trace. */
const COMMENT = /^#+\s*($|\p{L}{2})/u;

/** Names must survive a history file, where white space separates them, and be safe to print. */
export const safeName = (name: string): string => name.normalize().replace(UNPRINTABLE, "_").replace(/\s/g, "_");

export const formatsOf = (game: Game) => [json, ...game.formats];

export function gameNamed(games: readonly Game[], name: unknown): Game {
  const game = games.find((each) => each.name === name);
  if (game) return game;
  throw new Refusal(`"game" must be ${eitherOf(games.map((each) => each.name))}`, undefined, "game");
}

/**
 * Every puzzle in a file, whose content decides its format. A bad puzzle comes as an error in its place,
 * so that a batch can go on. Puzzles without a name get `name`, `name-2` and so on.
 */
export function* readPuzzles(bytes: Uint8Array, name: string, games: readonly Game[]): Generator<Entry | Refusal> {
  const formats = [json, ...games.flatMap((game) => game.formats)];
  for (const format of formats) {
    const fields = "decode" in format && format.decode(bytes);
    if (fields) return yield toEntry(() => fields, [], name, games);
  }

  let format: TextFormat | undefined;
  let count = 0;
  let lines: Line[] = [];
  const finish = () => toEntry(() => format?.read(lines), lines, numbered(name, ++count), games);
  for (const line of linesOf(decodeText(bytes))) {
    if (COMMENT.test(line.text)) continue;
    if (line.text.length > LONGEST_LINE && !json.recognises(line.text)) {
      return yield new Refusal(`the limit for a line is ${LONGEST_LINE} characters`, line.number);
    }
    if (format?.splitsAt?.(line.text, lines)) {
      yield finish();
      lines = [];
    }
    if (lines.length === 0) {
      // A list of IDs may mix formats, but anything else that follows a puzzle is a fault in that puzzle's format.
      const found = textFormatOf(line.text, games);
      format = !format || (found && looksLikeId(line.text)) ? found : format;
    }
    if (!format) {
      const known = eitherOf([...new Set(formats.map((each) => each.name))]);
      return yield new Refusal(
        `${quoted(line.text)} does not begin a puzzle in ${known} format; if it is a title, put # before it`,
        line.number,
      );
    }
    if (lines.push(line) > MOST_LINES)
      return yield new Refusal(`the limit for one puzzle is ${MOST_LINES} lines`, line.number);
  }
  yield format ? finish() : new Refusal("the file is empty", 1);
}

export const numbered = (name: string, number: number): string => (number === 1 ? name : `${name}-${number}`);

const textFormatOf = (line: string, games: readonly Game[]) =>
  [json, ...games.flatMap((game) => game.formats)].find(
    (each): each is TextFormat => "recognises" in each && each.recognises(line),
  );

const looksLikeId = (text: string) => /^\{|^\S*[:#?]\S/.test(text);

/** Whether some text is a puzzle in itself, as an ID, a URL or JSON is, and so not the name of a file. */
export const isInline = (text: string, games: readonly Game[]): boolean =>
  looksLikeId(text.trim()) && textFormatOf(text.trim(), games) !== undefined;

function toEntry(read: () => unknown, lines: Line[], name: string, games: readonly Game[]): Entry | Refusal {
  const line = lines[0]?.number ?? 1;
  const entry = attempt(() => {
    const fields = (read() ?? {}) as Partial<Puzzle>;
    const game = gameNamed(games, fields.game);
    return { game, line, puzzle: validate(game.jsonSchema, { ...fields, name: fields.name || name }) };
  });
  if (!(entry instanceof Refusal) || entry.line) return entry;
  const field = entry.field ?? /"(\w+)"/.exec(entry.message)?.[1];
  return new Refusal(entry.message, lines.find(({ text }) => text.includes(`"${field}"`))?.number ?? line);
}
