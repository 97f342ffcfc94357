import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** The page asks no other host for anything, and runs no script but its own files. */
export const SITE_POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/** The service worker keeps a larger file only once it has been wanted. */
const LARGEST_KEPT_AHEAD = 700_000;

/** A built site's files, by their paths in it. */
export function filesOfSite(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return new Map(paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]));
}

/** The same, with a collection of links on its home page, and a service worker that knows this version's files. */
export function staticSite(folder: string, collection: readonly string[]): Map<string, Buffer> {
  const files = filesOfSite(folder);
  files.set("collection.json", Buffer.from(JSON.stringify(collection)));
  const hash = createHash("sha1");
  for (const content of files.values()) hash.update(content);
  const kept = [...files].flatMap(([path, { length }]) =>
    path === "offline.js" || length > LARGEST_KEPT_AHEAD ? [] : path.replace("index.html", "./"),
  );
  const site = { version: hash.digest("hex").slice(0, 12), files: kept };
  return files.set("offline.js", Buffer.from(`const SITE = ${JSON.stringify(site)};\n${files.get("offline.js")}`));
}
