import { createHash } from "node:crypto";
import { escaped } from "../../games/common/svg.js";
import { filesIn, policyFor } from "./local-server.js";

/** What the build leaves for `index.html` to be made from: its script, and the addresses of its two workers. */
export interface BuiltPage {
  readonly script: string;
  readonly worker: string;
  readonly elk: string;
}

export const BUILT_PAGE = "page.json";

/** The service worker keeps a larger file only once it has been wanted. */
const LARGEST_KEPT_AHEAD = 700_000;

/** A built site's files, and the policy that its page runs under. The page finds `settings` on its root element. */
export function siteIn(folder: string, settings: Record<string, string> = {}) {
  const files = filesIn(folder);
  const { script, ...workers }: BuiltPage = JSON.parse(`${files.get(BUILT_PAGE)}`);
  const policy = policyFor(`'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  const data = Object.entries({ ...workers, ...settings }).map(([name, value]) => `data-${name}="${escaped(value)}"`);
  const page = `<!doctype html>
<html lang="en" ${data.join(" ")}>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#f7f6f2" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#12171d" media="(prefers-color-scheme: dark)">
<meta name="color-scheme" content="light dark">
<title>BattleSweeper</title>
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon.png">
<link rel="manifest" href="manifest.json">
<div id="root"></div>
<noscript>This game needs JavaScript.</noscript>
<script type="module">${script}</script>
`;
  files.delete(BUILT_PAGE);
  return { files: files.set("index.html", Buffer.from(page)), policy };
}

/** The site for a static host: with a collection of links, and a service worker that knows this version's files. */
export function staticSite(folder: string, collection: readonly string[]): Map<string, Buffer> {
  const { files } = siteIn(folder);
  files.set("collection.json", Buffer.from(JSON.stringify(collection)));
  const hash = createHash("sha1");
  for (const content of files.values()) hash.update(content);
  const kept = [...files].flatMap(([path, { length }]) =>
    path === "offline.js" || length > LARGEST_KEPT_AHEAD ? [] : path.replace("index.html", "./"),
  );
  const site = { version: hash.digest("hex").slice(0, 12), files: kept };
  return files.set("offline.js", Buffer.from(`const SITE = ${JSON.stringify(site)};\n${files.get("offline.js")}`));
}
