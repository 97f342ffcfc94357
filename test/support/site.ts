import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, onTestFinished } from "vitest";
import { typeOfFile } from "../../src/cli/serving/local-server.js";
import { browser } from "./browser.js";
import { sandbox } from "./cli.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1366, height: 768 } };

/** A folder on a plain static host, under a sub-path. */
export async function host(folder) {
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/^\/games\/sweep\//, "").replace(/^$/, "index.html"));
    if (existsSync(path)) response.writeHead(200, { "content-type": typeOfFile(path) }).end(readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { address: `http://127.0.0.1:${server.address().port}/games/sweep/`, stop };
}

/** The static site as `web --out` writes it, with these puzzles as its collection. */
export async function staticSite(puzzles = [], box = sandbox()) {
  expect(box.run(["web", "--out", "site", ...puzzles]).status).toBe(0);
  const { address, stop } = await host(join(box.cwd, "site"));
  const linkTo = (file) => box.run(["convert", file, "--format", "link", "--site", address]).stdout.trim();
  return { ...box, address, stop, linkTo };
}

/** The browser version as `web` serves it, on the terminal's saved games. */
export async function servedSite(args = [], box = sandbox()) {
  const server = box.start(["web", "--no-open", ...(args.includes("--port") ? [] : ["--port", "0"]), ...args]);
  await server.until(({ stdout }) => stdout.endsWith("\n"));
  return { ...box, server, address: server.seen.stdout.trim() };
}

/** One person's browser. An error in a page, a breach of its policy or a request to another host fails the test. */
export async function visitor(options = PHONE) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(20_000);
  context.on("request", (request) => expect.soft(request.url()).toMatch(/^(http:\/\/127\.0\.0\.1:|blob:|data:)/));
  context.on("weberror", (error) => expect.soft(error.error()).toBeUndefined());
  context.on("console", (message) => expect.soft(message.text()).not.toMatch(/Content Security Policy/));

  async function open(address) {
    const page = await context.newPage();
    await page.goto(address);
    const cell = (name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
    async function at(name) {
      const { x, y, width, height } = await cell(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    }
    const devtools = await context.newCDPSession(page);
    /** Real touch events: `type` is touchStart, touchMove or touchEnd, with a point for each finger that is down. */
    const touch = (type, ...points) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    const poll = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });
    return {
      page,
      devtools,
      cell,
      at,
      touch,
      poll,
      /** The places are found first, or the finger would rest long enough to be holding. */
      async drag(...names) {
        const [first, ...others] = await Promise.all(names.map(at));
        await Promise.all([
          touch("touchStart", first),
          ...others.map((point) => touch("touchMove", point)),
          touch("touchEnd"),
        ]);
      },
      /** Taps or clicks each cell, by its name. */
      async tap(...names) {
        for (const name of names) {
          const { x, y } = await at(name);
          await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        }
      },
      /** Presses a button or a link, by its name. */
      press: (name) =>
        page
          .getByRole("button", { name, exact: true })
          .or(page.getByRole("link", { name }))
          .first()
          [options.hasTouch ? "tap" : "click"](),
      shows: (wanted) => poll(() => page.locator("body").innerText()).toMatch(wanted),
      holds: (name, state) => poll(() => cell(name).getAttribute("aria-label")).toBe(`${name}, ${state}`),
      /** Asserts that axe-core finds nothing, in either theme. With SHOTS set, it leaves a picture of each there. */
      async looksRight(name) {
        for (const colorScheme of ["dark", "light"]) {
          await page.emulateMedia({ colorScheme });
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          expect
            .soft(violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id}: ${nodes[0].html}`))
            .toEqual([]);
          if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}-${colorScheme}.png`) });
        }
      },
    };
  }

  return { context, open };
}
