import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

const LOOPBACK = "127.0.0.1";

export const newToken = (): string => randomBytes(16).toString("base64url");

/** A page asks no other host for anything, and runs no script but its own files and the inline ones with these hashes. */
export const policyFor = (...hashes: string[]): string =>
  `default-src 'none'; script-src ${["'self'", ...hashes].join(" ")}; worker-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'`;

/** The files under a folder, by their paths in it. */
export function filesIn(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return new Map(paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]));
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const typeOfFile = (name: string): string => TYPES[extname(name)] ?? "application/octet-stream";

interface Serving {
  /** 0 takes any that is free. */
  readonly port: number;
  readonly token: string;
  /** What is said to a request without the token. */
  readonly refusal: string;
  readonly policy: string;
  readonly files: ReadonlyMap<string, Buffer>;
  /** What is not a file, by its method and the first word of its path, such as "GET events". Each is given the other words. */
  readonly routes: Record<string, (words: string[], request: IncomingMessage, response: ServerResponse) => unknown>;
}

/** Serves this machine alone, under a token. Host and Origin are checked so that no other site can reach it through the user's browser. */
export async function serveLocally({ port, token, refusal, policy, files, routes }: Serving) {
  const headers = new Headers({
    "content-security-policy": `${policy}; frame-ancestors 'none'`,
    // The address holds the token.
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  const portOf = () => (server.address() as AddressInfo).port;

  function admits({ headers: { host, origin } }: IncomingMessage, offered: string): boolean {
    const isOwnHost = [LOOPBACK, "localhost"].some((name) => host === `${name}:${portOf()}`);
    const [given, wanted] = [Buffer.from(offered), Buffer.from(token)];
    return (
      isOwnHost &&
      (origin === undefined || origin === `http://${host}`) &&
      given.length === wanted.length &&
      timingSafeEqual(given, wanted)
    );
  }

  async function take(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const [, offered = "", path] = /^\/([^/?]*)(?:\/([^?]*))?/.exec(request.url ?? "") ?? [];
    if (!admits(request, offered))
      return response.writeHead(403, { "content-type": "text/plain; charset=utf-8" }).end(refusal);
    if (path === undefined) return response.writeHead(308, { location: `/${token}/` }).end();

    response.setHeaders(headers);
    const [[first, ...words], name] = [path.split("/"), path || "index.html"];
    const route = routes[`${request.method} ${first}`];
    if (route) return route(words, request, response);
    if (request.method !== "GET") return response.writeHead(405, { allow: "GET" }).end();
    if (!files.has(name)) return response.writeHead(404).end();
    // An asset's name changes with its content, and the page may need it after the server has stopped.
    if (first === "assets") response.setHeader("cache-control", "private, max-age=86400, immutable");
    return response.writeHead(200, { "content-type": typeOfFile(name) }).end(files.get(name));
  }

  const server = createServer((request, response) => void take(request, response).catch(() => response.destroy()));
  await once(server.listen(port, LOOPBACK), "listening");
  return { server, address: `http://${LOOPBACK}:${portOf()}/${token}/` };
}
