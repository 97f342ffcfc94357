import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";

const [SCRIPT, BOT] = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n([\s\S]*?)```/g)].map(
  ([, text]) => text,
);
const TYPED_SCRIPT =
  'import { parseLog } from "battlesweeper";\n// @ts-expect-error\nexport const steps: string = parseLog("").play.steps;\n';

test.each(["a tarball", "a git URL"])(
  "installed from %s, the command, the library and its types work",
  { timeout: 240_000 },
  (from) => {
    const { cwd, env } = sandbox();
    const exec = (folder, command, ...args) =>
      execFileSync(command, args, {
        cwd: folder,
        env: { ...process.env, BATTLESWEEPER_HOME: env.BATTLESWEEPER_HOME },
        encoding: "utf8",
        stdio: "pipe",
      });
    const [source, user] = [join(cwd, "source"), join(cwd, "user")];
    mkdirSync(user);
    writeFileSync(join(user, "package.json"), '{"type":"module"}');

    let spec = `git+${pathToFileURL(resolve("."))}`;
    if (from === "a tarball") {
      // Packing here would rebuild dist under the other tests.
      exec(".", "npm", "run", "build:types");
      cpSync("dist", join(source, "dist"), { recursive: true });
      const { scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
      writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
      spec = join(source, exec(source, "npm", "pack", "--silent").trim());
    }
    exec(user, "npm", "install", "--prefer-offline", spec);

    const battlesweeper = (...args) => exec(user, join(user, "node_modules/.bin/battlesweeper"), ...args);
    expect(battlesweeper("solve", "../puzzle1.txt")).toContain("one solution");
    expect(battlesweeper("generate", "ships", "--format", "pdf")).toMatch(/^%PDF/);
    expect(battlesweeper("--inspect")).toContain("MAIN MENU");
    writeFileSync(join(user, "script.js"), SCRIPT);
    expect(exec(user, process.execPath, "script.js", "../ships-v1.jsonl")).toMatch(/^won 23\n\.\.\?\?\?\?\n/);
    writeFileSync(join(user, "bot.js"), BOT);
    expect(Number(/^won (\d+) of 200: /.exec(exec(user, process.execPath, "bot.js"))[1])).toBeGreaterThan(150);
    // This is slow enough to go to a thread.
    expect(battlesweeper("mines", "255x255/13000")).toContain("Total Mines");
    writeFileSync(join(user, "bot.ts"), BOT);
    writeFileSync(join(user, "typed.ts"), TYPED_SCRIPT);
    expect(
      exec(
        user,
        resolve("node_modules/.bin/tsc"),
        "--noEmit",
        "--strict",
        "--skipLibCheck",
        "--module",
        "nodenext",
        "typed.ts",
        "bot.ts",
      ),
    ).toBe("");
  },
);
