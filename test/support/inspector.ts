import { once } from "node:events";
import { request } from "node:http";
import { expect } from "vitest";

/** The address that a run with `--inspect` has printed. */
export async function addressOf(game) {
  await game.until(({ stderr }) => /http:\S+\n/.test(stderr));
  return /http:\S+/.exec(game.seen.stderr)[0];
}

export const open = async (url, options = {}) =>
  (await once(request(url, { agent: false, ...options }).end(), "response"))[0];

/** All that a run's inspector sends to a tab. */
export async function streamOf(game) {
  const stream = {
    text: "",
    messages: () => [...stream.text.matchAll(/^data: (.*)\n/gm)].map(([, text]) => JSON.parse(text)),
    has: (wanted) => expect.poll(() => stream.text, { timeout: 20_000, interval: 10 }).toMatch(wanted),
  };
  (await open(`${await addressOf(game)}events`))
    .setEncoding("utf8")
    .on("error", () => {})
    .on("data", (text) => {
      stream.text += text;
    });
  return stream;
}
