import bidiModule from "bidi-js";

// What the world's scripts ask of a line of text: where it may break, and in which order its parts stand.

/** The package's types speak of a `default` member, which a bundler has already taken. */
const bidi = (bidiModule as unknown as typeof bidiModule.default)();

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export const runsLeftwards = (text: string): boolean => RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "");

/** The pieces between which a line may break, each with the space or the punctuation that follows it. */
export function wordsOf(text: string): string[] {
  if (!WITHOUT_SPACES.test(text)) return text.split(/(?<=[ /])/);
  const words = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter("und", { granularity: "word" }).segment(text)) {
    const last = words[words.length - 1];
    if (last.endsWith(" ") || (isWordLike && WITHOUT_SPACES.test(segment) && /[^\p{Ps}]$/u.test(last))) words.push("");
    words[words.length - 1] += segment;
  }
  return words;
}

/** A part of a line that has one font and one direction. */
export interface Run<Font> {
  readonly text: string;
  readonly font: Font;
}

/** A line's runs from left to right, each spelled as the font engine wants it. */
export function runsOf<Font>(line: string, isLeftwards: boolean, fontOf: (character: string) => Font): Run<Font>[] {
  const embedding = RIGHT_TO_LEFT.test(line) ? bidi.getEmbeddingLevels(line, isLeftwards ? "rtl" : "ltr") : undefined;
  const runs: { characters: string[]; font: Font; level: number; start: number }[] = [];
  for (const { 0: character, index: start } of line.matchAll(/./gsu)) {
    const [font, level, last] = [fontOf(character), embedding?.levels[start] ?? 0, runs.at(-1)];
    if (last?.font === font && last.level === level) last.characters.push(character);
    else runs.push({ characters: [character], font, level, start });
  }
  const order = embedding ? bidi.getReorderedIndices(line, embedding) : [];
  return runs
    .sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
    .map(({ characters, font, level }) => ({ text: spelled(characters, level % 2 === 1), font }));
}

/** The font engine turns a run round if its script runs leftwards. That is wrong for Arabic digits, and misses dashes. */
function spelled(characters: readonly string[], isLeftwards: boolean): string {
  const mirrored = characters.map((character) => (isLeftwards && bidi.getMirroredCharacter(character)) || character);
  return (RIGHT_TO_LEFT.test(mirrored.join("")) === isLeftwards ? mirrored : mirrored.reverse()).join("");
}

/** Whether a run must be shaped whole. The PDF writer would otherwise set its words from left to right. */
export const isShapedWhole = ({ text }: Run<unknown>): boolean => RIGHT_TO_LEFT.test(text);
