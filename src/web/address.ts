import type { App } from "../app/index.js";
import { refuse } from "../games/common/lines.js";
import { quoted } from "../games/common/words.js";
import { gameCalled } from "../games/contract/define.js";
import { linkTo, readLink } from "../games/reading/link.js";
import type { PageRequest } from "../machines/lobby/requests.js";

/** For each request that has an address: the word that begins it, and the fields that follow between slashes. */
const PATHS: Partial<Record<PageRequest["type"], readonly [word: string, ...fields: string[]]>> = {
  home: [""],
  days: ["days"],
  saved: ["saved"],
  new: ["new", "game", "seed"],
  daily: ["daily", "game", "day"],
  continue: ["game", "log"],
  result: ["game", "log"],
  again: ["again", "log"],
  watch: ["review", "log", "step"],
  retry: ["retry", "log", "step"],
  learn: ["learn", "course"],
  progress: ["progress"],
  edit: ["edit", "game"],
};

/** A request has no address if it holds more than one can, or is about a game that is not saved yet. */
export function addressOf(request: PageRequest, { saved }: Pick<App, "saved">): string | undefined {
  if ("puzzle" in request) return linkTo(gameCalled(request.puzzle.game), request.puzzle, "");
  const [word, ...names] = PATHS[request.type] ?? [];
  const log = "log" in request ? saved.idOf(request.log) : "";
  if (word === undefined || log === undefined) return undefined;
  const fields: Record<string, unknown> = { ...request, log };
  const path = [
    word,
    ...names.flatMap((name) => (fields[name] === undefined ? [] : encodeURIComponent(`${fields[name]}`))),
  ];
  const order = Object.entries("order" in request ? request.order : {}).filter(([, value]) => value);
  const query = new URLSearchParams(order.map(([key, value]) => [key, value === true ? "" : `${value}`]));
  return `#/${path.join("/")}${order.length > 0 ? `?${query}` : ""}`;
}

/** Throws a Refusal for a broken link, and for an address that leads nowhere. */
export function requestAt(address: string, { names }: Pick<App, "names">): PageRequest {
  const linked = readLink(address, names.filter((name) => address.includes(`/${name}/`)).map(gameCalled));
  if (linked) return { type: "visit", puzzle: linked.puzzle };
  const [path, query] = address.replace(/^#\/?/, "").split("?");
  const [word, ...parts] = path.split("/");
  const [type, [, ...fields]] =
    Object.entries(PATHS).find(([, [first]]) => first === word) ?? refuse(`there is no page ${quoted(address)}`);
  const named = Object.fromEntries(
    new URLSearchParams(fields.flatMap((name, at) => (parts[at] ? `${name}=${parts[at]}` : [])).join("&")),
  );
  if (fields.some((name) => !named[name] && ["game", "log"].includes(name)))
    refuse(`the address ${quoted(address)} is cut short`);
  const order = Object.fromEntries([...new URLSearchParams(query)].map(([key, value]) => [key, value || true]));
  const step = named.step && (/^\d+$/.test(named.step) ? Number(named.step) : "end");
  return {
    type,
    ...named,
    ...(["new", "daily"].includes(type) && { order }),
    ...(step !== undefined && { step }),
  } as PageRequest;
}
