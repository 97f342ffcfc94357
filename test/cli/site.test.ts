import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";

test("the served page runs under a policy that names its script, and holds the hosted site's address as text", async () => {
  const env = { BATTLESWEEPER_SITE: 'https://a"b.example/100%/?a&lt=$&' };
  const server = sandbox().start(["web", "--no-open", "--port", "0"], env);
  await server.until(({ stdout }) => stdout.endsWith("\n"));
  const response = await fetch(server.seen.stdout.trim());
  const page = await response.text();
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(page);
  const rule = `script-src 'self' 'sha256-${createHash("sha256").update(script).digest("base64")}';`;
  expect(response.headers.get("content-security-policy")).toContain(rule);
  expect(page).toContain(rule);
  expect(page).toContain('data-site="https://a&#34;b.example/100%/?a&#38;lt=$&#38;"');
});
