import { type Line, refuse } from "../common/lines.js";
import { attempt, Refusal } from "../common/refusal.js";
import { validate } from "../common/schemas.js";
import { eitherOf } from "../common/words.js";
import type { TextReader } from "../contract/format.js";
import type { Game } from "../contract/game.js";
import type { GameTypes, Puzzle } from "../contract/types.js";
import { textPieces } from "./decode.js";
import { refuseOtherJson } from "./foreign.js";
import { json, withLine } from "./json.js";
import { asNearest, bySignature, recognise, textReadersOf } from "./recognise.js";
import { puzzleLines } from "./unwrap.js";
import { hasAllFields, isAllOf } from "./whole.js";

export interface Entry<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly puzzle: T["file"];
  readonly line: number;
  /** The format that it was read in, or that is nearest to that. */
  readonly format?: string;
  /** Whether it is all that its file holds, so that writing it over the file in that format loses nothing. */
  readonly isWhole?: boolean;
}

/** Far more than the largest board takes in any format, even as indented JSON with its odds. */
const MOST_LINES = 200_000;
const LONGEST_LINE = 100_000;
/** More than the tallest board has, with its headings and a rule between each two rows. */
const LINES_TO_TELL_BY = 600;

export const ONLY_THE_FIRST = "The file holds several puzzles; this is the first.";

export const formatsOf = (game: Game) => [json, ...game.formats];

/**
 * Every puzzle in a file, whose content decides its format. A bad puzzle comes as a refusal in its place,
 * so that a batch can go on. Puzzles without a name get `name`, `name-2` and so on.
 */
export function* readPuzzles(bytes: Uint8Array, name: string, games: readonly Game[]): Generator<Entry | Refusal> {
  const formats = games.flatMap(formatsOf);
  for (const format of formats) {
    const fields = "decode" in format && format.decode(bytes);
    if (fields)
      return yield attempt(() => ({ ...puzzleIn(fields, name, games), line: 1, format: format.name, isWhole: true }));
  }
  const texts = puzzleTexts(puzzleLines(textPieces(bytes)), textReadersOf(games));
  for (let count = 1; ; count++) {
    const text = attempt(() => texts.next().value);
    if (!text) return;
    if (text instanceof Refusal) return yield text;
    const { reader, lines, isLast } = text;
    const format = formats.find((each) => each === reader || each.variants?.includes(reader));
    // A variant, such as a saved game with its moves, holds more than its format would write back.
    const isAlone = count === 1 && isLast && format === reader;
    const entry = attempt(() => {
      const fields = reader.read(lines) ?? {};
      const { game, puzzle } = puzzleIn(fields, numbered(name, count), games);
      const isWhole = isAlone && hasAllFields(puzzle, fields) && isAllOf(bytes, lines, format, puzzle);
      return { game, puzzle, line: lines[0].number, format: format?.name, isWhole };
    });
    if (entry instanceof Refusal)
      yield count === 1 ? asNearest(withLine(entry, lines), reader) : withLine(entry, lines);
    else yield entry;
  }
}

/** The puzzle that a reader's fields describe, once its game's schema has checked them. */
function puzzleIn(fields: Partial<Puzzle>, name: string, games: readonly Game[]): Pick<Entry, "game" | "puzzle"> {
  if (typeof fields.game !== "string") refuseOtherJson();
  const game = games.find((each) => each.name === fields.game);
  if (!game) throw new Refusal(`"game" must be ${eitherOf(games.map((each) => each.name))}`, undefined, "game");
  return { game, puzzle: validate(game.jsonSchema, { ...fields, name: fields.name || name }) };
}

/** Cuts a file into the lines of each puzzle. Only its first lines are held at once, so a huge bad file fails early. */
function* puzzleTexts(
  source: Generator<Line>,
  readers: readonly TextReader[],
): Generator<{ reader: TextReader; lines: Line[]; isLast: boolean }, undefined> {
  const next = () => withinLimit(source.next().value);
  const ahead: Line[] = [];
  for (let line = next(); line; line = next()) if (ahead.push(line) === LINES_TO_TELL_BY) break;
  if (ahead.length === 0) throw new Refusal("the file is empty", 1);

  let reader = recognise(ahead, readers);
  let lines: Line[] = [];
  for (let line = ahead.shift(); line; line = ahead.shift() ?? next()) {
    if (lines.length > 0 && reader.splitsAt?.(line.text, lines)) {
      yield { reader, lines, isLast: false };
      lines = [];
      // A list of IDs may mix formats. Any other line is given to the same reader, which says what is wrong with it.
      if (looksLikeId(line.text)) reader = bySignature(line.text, readers) ?? reader;
    }
    if (lines.push(line) > MOST_LINES) refuse(`the limit for one puzzle is ${MOST_LINES} lines`, line);
  }
  yield { reader, lines, isLast: true };
}

function withinLimit(line: Line | undefined): Line | undefined {
  if (line && line.text.length > LONGEST_LINE && !json.recognises?.(line.text))
    refuse(`the limit for a line is ${LONGEST_LINE} characters`, line);
  return line;
}

export const numbered = (name: string, number: number): string => (number === 1 ? name : `${name}-${number}`);

/** A name that has been met before is numbered, with a number that no other name has. */
export function withDistinctNames(puzzles: readonly Puzzle[]): Puzzle[] {
  const taken = new Set(puzzles.map(({ name }) => name));
  const lastNumbers = new Map<string, number>();
  return puzzles.map((puzzle) => {
    let number = (lastNumbers.get(puzzle.name) ?? 0) + 1;
    while (number > 1 && taken.has(numbered(puzzle.name, number))) number++;
    lastNumbers.set(puzzle.name, number);
    const name = numbered(puzzle.name, number);
    taken.add(name);
    return { ...puzzle, name };
  });
}

const looksLikeId = (text: string) => /^\{|^\S*[:#?=]\S|^\d\w[\w ]{4,}$/i.test(text);

/** Whether some text is a puzzle in itself, as an ID, a URL or a pasted board is, and so not the name of a file. */
export function isInline(text: string, games: readonly Game[]): boolean {
  const [first, second] = puzzleLines(text);
  if (!first || second) return second !== undefined;
  return looksLikeId(first.text) && bySignature(first.text, textReadersOf(games)) !== undefined;
}
