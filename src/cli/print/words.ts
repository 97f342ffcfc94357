import { Refusal } from "../../games/common/refusal.js";
import { listOf, quoted } from "../../games/common/words.js";
import type { GameWords } from "../../games/contract/illustrator.js";

/** Every word of a booklet that is not a game's own. What stands in braces is filled in. */
const ENGLISH = {
  count: "{count} puzzles",
  howToPlay: "How to play",
  example: "An example",
  exampleAnswer: "Its answer",
  scan: "Stuck? Scan the code beside a puzzle to play it on your phone, with hints.",
  contents: "Contents",
  puzzle: "puzzle {number}",
  puzzles: "puzzles {first} to {last}",
  answers: "Answers",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", ungraded: "Ungraded" },
  caption: "{level} · {name}",
  answerCaption: "{level}",
  severalSolutions: "Several solutions",
  unproved: "May have several solutions",
  oneOfSeveral: "One of several",
};

export type Words = typeof ENGLISH & { readonly games: Readonly<Record<string, GameWords>> };

const BLANK = /\{(\w+)\}/g;
const CAPTION_BLANKS = ["{level}", "{name}", "{rating}", "{size}"];
const MOST_FAULTS = 8;
const DOT = " · ";

export const englishWith = (games: Words["games"]): Words => ({ ...ENGLISH, games });

/** The parts that are not empty, each once, with a dot between them. */
export const dotted = (parts: readonly (string | undefined)[]): string => [...new Set(parts)].filter(Boolean).join(DOT);

/** Fills in the blanks. A part between dots is left out if it has a blank with no value. */
export function filled(template: string, values: Record<string, string | number | undefined>): string {
  const hasValues = (part: string) => [...part.matchAll(BLANK)].every(([, blank]) => values[blank] !== undefined);
  return template
    .split(DOT)
    .filter(hasValues)
    .join(DOT)
    .replace(BLANK, (_, blank) => `${values[blank]}`);
}

interface Fault {
  readonly path: readonly string[];
  readonly text: string;
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function* faultsIn(given: unknown, english: unknown, path: readonly string[]): Generator<Fault> {
  if (given === undefined) return yield { path, text: "is missing" };
  if (english === undefined) return yield { path, text: "is not a known key" };
  if (isTable(english)) {
    if (!isTable(given)) return yield { path, text: "must be an object, in { }" };
    const [ours, theirs] = [new Map(Object.entries(english)), new Map(Object.entries(given))];
    for (const key of new Set([...theirs.keys(), ...ours.keys()]))
      yield* faultsIn(theirs.get(key), ours.get(key), [...path, key]);
    return;
  }
  if (typeof given !== "string") return yield { path, text: "must be text, in quotes" };
  const known: string[] = /caption$/i.test(path[0]) ? CAPTION_BLANKS : (`${english}`.match(BLANK) ?? []);
  const stray = given.match(/\{[^{}]*\}/g)?.find((blank) => !known.includes(blank));
  if (stray) yield { path, text: `has ${quoted(stray)}, and can fill in ${listOf(known) || "nothing"}` };
}

/**
 * Throws a Refusal unless a translation has just the keys of the English. It may leave out a game that is not among
 * those `printed`.
 */
export function checkedWords(given: unknown, english: Words, printed: readonly string[]): Words {
  if (!isTable(given)) throw new Refusal("the words must be a JSON object, like docs/words.json");
  const isNeeded = (game: string) => printed.includes(game) || (isTable(given.games) && game in given.games);
  const games = Object.fromEntries(Object.entries(english.games).filter(([game]) => isNeeded(game)));
  const faults = [...faultsIn(given, { ...english, games }, [])];
  if (faults.length === 0) return given as Words;
  const named = faults.slice(0, MOST_FAULTS).map(({ path, text }) => `${quoted(path.join("."))} ${text}`);
  const more = faults.length > MOST_FAULTS ? `; and ${faults.length - MOST_FAULTS} more` : "";
  throw new Refusal(named.join("; ") + more, undefined, faults[0].path.at(-1));
}
