import type { Line } from "../common/lines.js";
import { attempt, Refusal } from "../common/refusal.js";
import { quoted } from "../common/words.js";
import { CERTAIN, type Lookalike, type TextReader } from "../contract/format.js";
import type { Game } from "../contract/game.js";
import { checkIsText, checkNotForeign, foreignLink } from "./foreign.js";
import { json } from "./json.js";
import { linkReader } from "./link-reader.js";
import { TITLE_ADVICE } from "./text-grid.js";

export function textReadersOf(games: readonly Game[]): TextReader[] {
  const readers = games
    .flatMap(({ formats }) => formats)
    .flatMap((format) => [...("read" in format ? [format] : []), ...(format.variants ?? [])]);
  return [json, linkReader(games, [json, ...readers]), ...readers, foreignLink];
}

export const bySignature = (firstLine: string, readers: readonly TextReader[]): TextReader | undefined =>
  readers.find((reader) => reader.recognises?.(firstLine));

function reads(reader: TextReader, lines: readonly Line[]): boolean {
  const end = lines.findIndex(({ text }, index) => index > 0 && reader.splitsAt?.(text, lines.slice(0, index)));
  return !(attempt(() => reader.read(end < 0 ? lines : lines.slice(0, end))) instanceof Refusal);
}

function eitherReading(one: Lookalike, other: Lookalike, line: Line): Refusal {
  const remedies = `for the first, ${one.remedy}; for the second, ${other.remedy}`;
  return new Refusal(`this could be ${one.kind} or ${other.kind}; ${remedies}`, line.number);
}

/**
 * The reader for a file that begins with these lines. Where no signature decides, it is the one that can read them.
 * If none can, it is the one that they are most like, whose refusal is then the nearest to the real cause.
 */
export function recognise(lines: readonly Line[], readers: readonly TextReader[]): TextReader {
  const [first] = lines;
  checkIsText(lines);
  const signed = bySignature(first.text, readers);
  if (signed) return signed;
  const alike = readers
    .map((reader) => ({ reader, likeness: reader.likeness?.(lines) ?? 0 }))
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness);
  if (alike[0]?.likeness === CERTAIN) return alike[0].reader;
  checkNotForeign(lines);
  if (alike.length === 0) {
    const example = readers.find(({ lookalike }) => lookalike)?.lookalike?.example ?? [];
    const message = `${quoted(first.text)} does not begin a puzzle in any known format; ${TITLE_ADVICE}`;
    throw new Refusal(message, first.number).showing(example);
  }
  const [one, other] = alike.map(({ reader }) => reader).filter((reader) => reads(reader, lines));
  if (one?.lookalike && other?.lookalike) throw eitherReading(one.lookalike, other.lookalike, first);
  return one ?? alike[0].reader;
}

/** A fault in a text with no signature may come of taking it for the wrong kind, so it says which kind that was. */
export const asNearest = (refusal: Refusal, { lookalike }: TextReader): Refusal =>
  lookalike
    ? new Refusal(`${refusal.message} (read as ${lookalike.kind})`, refusal.line).showing(lookalike.example)
    : refusal;
