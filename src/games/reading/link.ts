import { refuse } from "../common/lines.js";
import { brokenLink } from "../common/link-code.js";
import { validate } from "../common/schemas.js";
import { quoted, UNPRINTABLE } from "../common/words.js";
import type { AnyGame } from "../contract/game.js";
import type { Puzzle } from "../contract/types.js";

type Linked = Pick<AnyGame, "name" | "jsonSchema" | "link">;

/** Its groups are the game, the code and the name. A link ends in a letter or a digit, so punctuation after it is left out. */
export const LINK = /#\/p\/([\w-]*)(?:\/([\w-]*[a-zA-Z\d]))?(?:\/([\p{L}\p{N}%._-]*[\p{L}\p{N}]))?/gu;

/** A code's first character says how the rest is packed. */
const AS_JSON = "0";
const BY_THE_GAME = "1";

const CHECK_LENGTH = 4;
/** The largest prime of four digits in base 36. Being prime, it catches every wrong character and every swapped pair. */
const CHECK_MODULUS = 1_679_609;

const checkOf = (game: string, code: string) =>
  [...`${game}/${code}`]
    .reduce((sum, character) => (sum * 131 + character.charCodeAt(0)) % CHECK_MODULUS, 0)
    .toString(36)
    .padStart(CHECK_LENGTH, "0");

export const UNNAMED = "puzzle";

/** Whether somebody chose the name. We make up the others, from a seed or for want of one. */
export const hasRealName = ({ game, name }: Puzzle): boolean =>
  !/^(puzzle|untitled|)(-\d+)?$/.test(name) && !(name.startsWith(`${game}-`) && /-\d+$/.test(name));

function packJson({ game, name, solution, ...fields }: Puzzle & { solution?: unknown }): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(fields)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpackJson(code: string): object {
  const bytes = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
}

/** It also escapes the signs that a chat would take for the end of the link. */
const encodedName = (name: string) =>
  encodeURIComponent(name.replace(UNPRINTABLE, "_")).replace(
    /[!'()*~]|[._-]$/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );

function orBroken<T>(decode: () => T): T {
  try {
    return decode();
  } catch {
    return brokenLink();
  }
}

/** The link that plays a puzzle at a site. With an empty site, it is the fragment alone. */
export function linkTo(game: Linked, puzzle: Puzzle, site: string): string {
  const page = site.split("#")[0];
  const slash = /^$|\/$|\.html?$|\?/.test(page) ? "" : "/";
  const code = game.link ? BY_THE_GAME + game.link.write(puzzle) : AS_JSON + packJson(puzzle);
  const name = hasRealName(puzzle) ? `/${encodedName(puzzle.name)}` : "";
  return `${page}${slash}#/p/${game.name}/${code}${checkOf(game.name, code)}${name}`;
}

/** The puzzle of the first link in a text, if it has one. Throws a Refusal if that link is broken. */
export function readLink<G extends Linked>(
  text: string,
  games: readonly G[],
  unnamed = UNNAMED,
): { game: G; puzzle: Puzzle } | undefined {
  const [[found, gameName, checked = "", name] = []] = text.matchAll(LINK);
  if (!found) return undefined;
  const code = checked.slice(0, -CHECK_LENGTH);
  if (checked !== code + checkOf(gameName, code)) brokenLink();
  const game = games.find((each) => each.name === gameName) ?? refuse(`there is no game ${quoted(gameName)} here`);
  const unpack = code[0] === AS_JSON ? unpackJson : code[0] === BY_THE_GAME && game.link?.read;
  if (!unpack) refuse("this link was made by a newer version; upgrade to open it");
  const fields = orBroken(() => ({ ...unpack(code.slice(1)), name: name ? decodeURIComponent(name) : unnamed }));
  return { game, puzzle: validate(game.jsonSchema, { ...fields, game: gameName }) };
}
