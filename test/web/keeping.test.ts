import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sandbox, typed, WINNING_MOVES } from "../support/cli.js";
import { DESKTOP, servedSite, staticSite, visitor } from "../support/site.js";

const isSaved = ({ page, poll }) => poll(() => page.url()).toMatch(/#\/game\/\w+-\d/);

test("no move is lost to a reload, to Back, to a killed tab or to a second tab", async () => {
  const [site, { open }] = [await staticSite(), await visitor()];
  const link = site.linkTo("puzzle1.txt");
  const first = await open(`${link}.`);
  await first.tap("aG");
  await isSaved(first);
  await Promise.all([
    first.page.waitForEvent("load"),
    first.cell("dH").evaluate((cell) => [cell.click(), location.reload()]),
  ]);
  await first.holds("aG", "water");
  await first.holds("dH", "water");
  await first.press("Home");
  await first.shows("Continue Battleships");
  await first.page.goBack();
  await first.holds("aG", "water");

  await first.tap("fG");

  const second = await open(link);
  await second.tap("bG");
  await second.holds("aG", "water");
  await second.press("Hint");
  await second.shows("Why");
  await first.tap("cG");
  expect(await first.page.locator(".notice").innerText()).toContain("so this one goes on in a new log");
  await first.press("Check");
  await first.shows("Hide");
  expect(await first.page.locator(".notice").count()).toBe(0);
  second.devtools.send("Page.crash").catch(() => {});
  await second.page.waitForEvent("crash");
  await first.page.reload();
  await first.holds("cG", "water");
  await (await open(second.page.url())).holds("bG", "water");
});

test("storage that is refused is told of, and the moves are written once it works again", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor()];
  await context.addInitScript(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return add.apply(this, args);
    };
  });
  const tab = await open(site.linkTo("puzzle1.txt"));
  await tab.page.evaluate("isFull = true");
  await tab.tap("aG");
  await tab.shows("This game is not being saved: this browser's storage is full.");
  await tab.looksRight("storage-full");
  await tab.tap("bG");
  await tab.page.evaluate("isFull = false");
  await isSaved(tab);
  await tab.page.reload();
  await tab.holds("bG", "water");
});

test("after one visit it works offline, and a new version waits for the next start", async () => {
  const [site, { open }] = [await staticSite(), await visitor()];
  const tab = await open(site.address);
  await tab.poll(() => tab.page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
  site.run(["web", "--out", "site", "puzzle1.txt", "oblong.json"]);
  await tab.press("Play Battleships");
  await tab.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})");
  await tab
    .poll(() => tab.page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"))
    .toBe(true);
  site.stop();
  await tab.press("Hint");
  await tab.shows("Why");
  await tab.press("Home");
  await tab.shows("Continue Battleships");
  expect(await tab.page.locator("body").innerText()).not.toContain("Collection");

  await tab.page.reload();
  await tab
    .poll(() =>
      tab.page
        .locator("body")
        .innerText()
        .catch(() => ""),
    )
    .toMatch(/Collection[\s\S]*Continue Battleships/);
  await tab.page
    .getByRole("link", { name: /puzzle1/ })
    .first()
    .tap();
  await tab.press("Ship");
  await tab.tap("aG", "aJ", "aL", "bJ", "cG", "cH", "cJ", "eG", "eH");
  await tab.shows("Congratulations!");
  await tab.press("Home");
  await tab.shows(/\d ✓\npuzzle1/);
  await tab.looksRight("collection");
});

test("a backup restores and merges, a damaged one costs only its bad line, and import reads it", async () => {
  const [site, one, other] = [await staticSite(), await visitor(DESKTOP), await visitor(DESKTOP)];
  const tab = await one.open(site.linkTo("puzzle1.txt"));
  await tab.tap("aG");
  await isSaved(tab);
  await tab.press("Home");
  const [file] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.page.getByRole("button", { name: /^Back up/ }).click(),
  ]);
  const path = join(site.cwd, "backup.jsonl");
  await file.saveAs(path);
  expect([1, 2].map(() => site.json(["import", "backup.jsonl"])[0].new)).toEqual([true, false]);
  expect(site.json(["replay"])[0].board[0]).toBe("..????");

  appendFileSync(path, '{"shelf":"logs","id":"../outside","text":"x"}\n');
  const fresh = await other.open(site.address);
  await fresh.page.getByRole("button", { name: /^Open/ }).click();
  await fresh.looksRight("open");
  await fresh.page.getByLabel(/choose a file/).setInputFiles(path);
  await fresh.shows(/backup.jsonl, line 3: .*"id" is not the name of a log/);
  await fresh.holds("aG", "water");
});

test("a pasted board opens, and a broken link or text gets the terminal's refusal", async () => {
  const [site, { open }] = [await staticSite(), await visitor(DESKTOP)];
  const cut = site.linkTo("puzzle1.txt").replace(/.{3}\/puzzle1$/, "");
  const { page, shows, holds } = await open(cut);
  await shows(site.run(["solve", cut]).stderr.replace(/^.*line 1: |\n.*/gs, ""));
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  await paste("<b>no puzzle</b> here");
  await shows('the text, line 1: "<b>no puzzle</b> here" does not begin a puzzle');
  await paste(readFileSync("fixtures/transcripts/puzzle1.txt", "utf8"));
  await holds("aH", "water, given");
});

test("a worker that dies is told of, and the next job gets another", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor(DESKTOP)];
  await context.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  const { press, shows } = await open(`${site.address}#/new/ships`);
  await shows("The thread that was working on this stopped");
  await press("Play Battleships");
  await shows("6x6");
});

test("a worker that is killed without a word is told of if it was at work, and replaced if it was idle", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor(DESKTOP)];
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (task) {
      window.worker = this;
      if (window.isDoomed) this.terminate();
      postMessage.call(this, task);
    };
  });
  const { page, press, shows, poll } = await open(`${site.address}#/new/ships`);
  await shows("Hint");
  await page.evaluate("isDoomed = true");
  await press("Hint");
  await shows("stopped: the browser ended it");
  await page.evaluate("isDoomed = false");
  await press("Hint");
  await shows("Why");

  await page.evaluate("worker.terminate()");
  await poll(() => page.evaluate("navigator.locks.query()")).toEqual({ held: [], pending: [] });
  await press("Check");
  await shows("Hide");
});

test("a browser that refuses locks, as one that blocks cookies does, still gets puzzles and hints", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor({ ...DESKTOP, serviceWorkers: "block" })];
  const refusing = `(navigator.locks ?? {}).request = () => Promise.reject(new DOMException("", "SecurityError"));`;
  await context.addInitScript(refusing);
  await context.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: refusing + (await response.text()) });
  });
  const { press, shows } = await open(`${site.address}#/new/ships`);
  await press("Hint");
  await shows("Why");
});

test("a link's first load is one request of at most 75 kB, gzipped", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor({ ...DESKTOP, serviceWorkers: "block" })];
  await context.route("**/assets/*", () => {});
  await (await open(site.linkTo("puzzle1.txt"))).holds("aH", "water, given");
  expect(gzipSync(readFileSync(join(site.cwd, "site/index.html"))).length).toBeLessThanOrEqual(75_000);
});

test("web shares the terminal's games both ways, and plays on while its server is stopped", async () => {
  const box = sandbox();
  box.run(["play", "puzzle1.txt"], typed("a,g s"));
  const { address, server } = await servedSite([], box);
  const tab = await (await visitor(DESKTOP)).open(address);
  await tab.press(/^Continue Battleships/);
  await tab.holds("aG", "ship");
  await tab.tap("bG");
  await tab.poll(() => box.json(["logs"])[0].steps).toBe(2);
  box.run(["resume"], typed("f,g w"));
  await tab.page.evaluate('dispatchEvent(new Event("focus"))');
  await tab.holds("fG", "water");
  expect(await tab.page.evaluate("navigator.serviceWorker.getRegistrations().then(({ length }) => length)")).toBe(0);
  await tab.press("Share");
  expect(await tab.page.getByLabel("The link").inputValue()).not.toContain(new URL(address).pathname);
  await tab.press("Close");

  server.child.kill("SIGINT");
  await server.closed;
  await tab.tap("bH");
  await tab.shows("the server has stopped");
  await tab.press("Home");
  await tab.shows("Today's Battleships puzzle");
  await servedSite(["--port", new URL(address).port], box);
  await tab.poll(() => box.json(["logs"]).map(({ steps }) => steps)).toEqual([4]);
  expect(box.run(["resume"], typed(...WINNING_MOVES, "abc")).stdout).toContain("Congratulations!");
});

test("moves made on a link before its solver has come outlast a reload", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor({ ...DESKTOP, serviceWorkers: "block" })];
  await context.addInitScript(() => {
    if (location.host && !sessionStorage.isFast) Worker.prototype.postMessage = () => {};
  });
  const tab = await open(site.linkTo("puzzle1.txt"));
  await tab.tap("aG");
  await tab.holds("aG", "water");
  await tab.page.evaluate("sessionStorage.isFast = true");
  await tab.page.reload();
  await tab.holds("aG", "water");
  await isSaved(tab);
});

test("code that cannot be fetched leaves a page that says so", async () => {
  const [site, { context, open }] = [await staticSite(), await visitor({ ...DESKTOP, serviceWorkers: "block" })];
  await context.route(/everything.*\.js$/, (route) => route.abort());
  const tab = await open(site.address);
  await tab.shows("This page could not be loaded");
  await context.unrouteAll();
  await tab.press("Reload");
  await tab.shows("Battleships");
});
