import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox, typed } from "../support/cli.js";

const names = readdirSync("fixtures/transcripts").filter((name) => name.endsWith(".transcript"));

test.each(names)("%s matches byte for byte, with all input at once", (name) => {
  const [, command, body] = /^(.*)\n([\s\S]*)$/.exec(readFileSync(`fixtures/transcripts/${name}`, "utf8"));
  const input = typed(...[...body.matchAll(/«(.*?)»/g)].map(([, text]) => text));
  const { stdout, status } = sandbox().run(command.split(" ").slice(2), input);
  expect(stdout).toBe(body.replace(/«.*?»\n?/g, ""));
  expect(status).toBe(0);
});
