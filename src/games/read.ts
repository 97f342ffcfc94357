import type { TextFormat } from "./format.js";
import type { Game, Puzzle } from "./game.js";
import { attempt, decodeText, InputError, type Line, linesOf, validate } from "./input.js";
import { json } from "./json.js";
import { eitherOf, quoted } from "./words.js";

export interface Entry {
  readonly game: Game;
  readonly puzzle: Puzzle;
  readonly line: number;
}

/** Far more than the largest board takes in any format, even as indented JSON with its odds. */
const MOST_LINES = 200_000;

/** Names must survive a history file, where white space separates them, and be safe to print. */
export const safeName = (name: string): string =>
  name.normalize().replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "_");

export const formatsOf = (game: Game) => [json, ...game.formats];

export function gameNamed(games: readonly Game[], name: unknown): Game {
  const game = games.find((each) => each.name === name);
  if (game) return game;
  throw new InputError(`"game" must be ${eitherOf(games.map((each) => each.name))}`, undefined, "game");
}

/**
 * Every puzzle in a file, whose content decides its format. A bad puzzle comes as an error in its place,
 * so that a batch can go on. Puzzles without a name get `name`, `name-2` and so on.
 */
export function* readPuzzles(bytes: Uint8Array, name: string, games: readonly Game[]): Generator<Entry | InputError> {
  const formats = [json, ...games.flatMap((game) => game.formats)];
  for (const format of formats) {
    const fields = "decode" in format && format.decode(bytes);
    if (fields) return yield toEntry(() => fields, [], name, games);
  }

  const text = decodeText(bytes);
  const [first] = contentOf(text);
  if (!first) return yield new InputError("the file is empty", 1);
  const format = formats.find((each): each is TextFormat => "recognises" in each && each.recognises(first.text));
  if (!format) {
    const known = eitherOf([...new Set(formats.map((each) => each.name))]);
    return yield new InputError(`${quoted(first.text)} does not begin a puzzle in ${known} format`, first.number);
  }

  let count = 0;
  let lines: Line[] = [];
  const finish = () => toEntry(() => format.read(lines), lines, ++count === 1 ? name : `${name}-${count}`, games);
  for (const line of contentOf(text)) {
    if (lines.length > 0 && format.splitsAt?.(line.text, lines)) {
      yield finish();
      lines = [];
    }
    if (lines.push(line) > MOST_LINES) {
      return yield new InputError(`the limit for one puzzle is ${MOST_LINES} lines`, line.number);
    }
  }
  yield finish();
}

function* contentOf(text: string): Generator<Line> {
  for (const line of linesOf(text)) if (!line.text.startsWith("#")) yield line;
}

function toEntry(read: () => unknown, lines: Line[], name: string, games: readonly Game[]): Entry | InputError {
  const line = lines[0]?.number ?? 1;
  const entry = attempt(() => {
    const fields = (read() ?? {}) as Partial<Puzzle>;
    const game = gameNamed(games, fields.game);
    return { game, line, puzzle: validate(game.jsonSchema, { ...fields, name: fields.name || name }) };
  });
  if (!(entry instanceof InputError) || entry.line) return entry;
  const field = entry.field ?? /"(\w+)"/.exec(entry.message)?.[1];
  return new InputError(entry.message, lines.find(({ text }) => text.includes(`"${field}"`))?.number ?? line);
}
