import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const LOOPBACK = "127.0.0.1";

export const newToken = (): string => randomBytes(16).toString("base64url");

/** The page can load nothing from elsewhere, and its address is never passed on. */
export const headersFor = (policy: string) => ({
  "content-security-policy": `${policy}; frame-ancestors 'none'`,
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
});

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
  /** `path` is what follows the token. */
  answer(path: string, request: IncomingMessage, response: ServerResponse): unknown;
}

/** Serves this machine alone, under a token. Host and Origin are checked so that no other site can reach it through the user's browser. */
export async function serveLocally({
  port,
  token,
  refusal,
  answer,
}: Serving): Promise<{ server: Server; address: string }> {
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
    return answer(path, request, response);
  }

  const server = createServer((request, response) => void take(request, response).catch(() => response.destroy()));
  await once(server.listen(port, LOOPBACK), "listening");
  return { server, address: `http://${LOOPBACK}:${portOf()}/${token}/` };
}
