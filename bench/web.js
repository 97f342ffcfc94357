import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { typeOfFile } from "../dist/lib/cli/serving/local-server.js";
import { longLog } from "./logs.js";
import { check, file, median, quantile, range, report, run, scratch, setting, time, versus } from "./measure.js";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const ROUNDS = 7;

// With no limit on the frame rate, a frame comes as soon as it is ready, and not at the screen's next refresh.
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-frame-rate-limit", "--disable-gpu-vsync"],
});

/** A static host that gzips, as real ones do. */
async function host(folder) {
  const zipped = new Map();
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
    response.writeHead(200, { "content-type": typeOfFile(path), "content-encoding": "gzip" }).end(zipped.get(path));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

async function newTab(options) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, bypassCSP: true, ...options });
  const page = await context.newPage();
  return { context, page, devtools: await context.newCDPSession(page) };
}

/** A first visit, up to the moment at which `isReady` holds in the page. */
async function firstVisit(address, isReady) {
  const { context, page, devtools } = await newTab();
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(
    `const timer = setInterval(() => { if (${isReady}) { window.readyAt = performance.now(); clearInterval(timer); } }, 4)`,
  );
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction("window.readyAt", undefined, { polling: 100 });
  const visit = await page.evaluate(() => ({
    ms: readyAt,
    bytes: performance
      .getEntries()
      .reduce((total, { responseEnd, encodedBodySize }) => total + (responseEnd <= readyAt ? encodedBodySize : 0), 0),
  }));
  await context.close();
  return visit;
}

run(["web", "--out", join(scratch, "site")]);
const site = await host(join(scratch, "site"));
const puzzle = file("linked.json", run(["generate", "ships", "--seed", "web", "--json"]).stdout);
const written = (...format) => run(["convert", puzzle, "--format", ...format]).stdout.trim();
const peer =
  setting("PZPRJS", "puzz.link") &&
  `${await host(join(process.env.PZPRJS, "dist"))}p.html?${written("puzzlink").split("?")[1]}`;

const visits = [[], []];
for (const _ of range(ROUNDS)) {
  visits[0].push(await firstVisit(written("link", "--site", site), 'document.querySelector("[role=gridcell]")'));
  if (peer)
    visits[1].push(
      await firstVisit(peer, 'window.ui?.puzzle?.ready && document.querySelector("#divques svg, #divques canvas")'),
    );
}
const [ours, theirs] = visits.map((all) => ({
  ms: median(all.map(({ ms }) => ms)),
  kB: median(all.map(({ bytes }) => bytes / 1000)),
}));
report(
  "gzipped bytes from a Battleships link to a board",
  `${ours.kB.toFixed(1)} kB${peer ? `; puzz.link ${theirs.kB.toFixed(1)} kB` : ""}`,
);
report("the time for that, at 1.6 Mbit/s and 150 ms", versus(ours.ms, theirs.ms, "puzz.link"));

/** From the event that makes a move to the end of the frame that shows it. */
function timePresses() {
  window.pressTimes = [];
  const onPress = () => {
    const start = performance.now();
    const channel = new MessageChannel();
    channel.port1.onmessage = () => pressTimes.push(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(""));
  };
  addEventListener("pointerdown", onPress, true);
}

for (const size of ["expert", "255x255/13000"])
  for (const rate of [1, 4]) {
    const { context, page, devtools } = await newTab({ serviceWorkers: "block" });
    await page.goto(`${site}#/new/mines/web?size=${size}`);
    await page.getByRole("gridcell").first().waitFor();
    await page.mouse.click(480, 400);
    await page.waitForFunction('location.hash.startsWith("#/game/")');
    await page.waitForTimeout(2000);
    await page.evaluate(timePresses);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    for (const press of range(300)) {
      await page.mouse.move(70 + ((press * 173) % 840), 190 + ((press * 59) % 60));
      // A press in the very instant of a move can find Chromium sitting out the rest of that move's frame.
      await page.waitForTimeout(25);
      await page.mouse.down({ button: "right" });
      await page.waitForTimeout(40);
      await page.mouse.up({ button: "right" });
    }
    const frames = await page.evaluate("pressTimes");
    check(!/^(99|13000) mines/m.test(await page.locator(".counter").innerText()), "the presses place flags");
    report(
      `press to frame, ${size}${rate > 1 ? ", CPU slowed 4x" : ""}`,
      `median ${time(median(frames))}, p99 ${time(quantile(frames, 0.99))}`,
    );
    await context.close();
  }

const GAMES = 5000;
const [header, ...events] = longLog("ships", 60).split("\n");
const kept = range(GAMES).map((game) => {
  const started = { ...JSON.parse(header), at: new Date(Date.now() - (game + 1) * 3_600_000) };
  const ending = game % 10 === 0 ? "" : '{"type":"gave-up","ms":60000}\n';
  return JSON.stringify({
    shelf: "logs",
    id: `ships-${game}`,
    text: [JSON.stringify(started), ...events].join("\n") + ending,
  });
});
const { page } = await newTab();
await page.goto(site);
await page.getByRole("button", { name: /^Open/ }).click();
await page
  .getByLabel(/choose a file/)
  .setInputFiles(file("backup.jsonl", `{"type":"backup","version":1}\n${kept.join("\n")}\n`));
await page.getByText("Continue Battleships").first().waitFor({ timeout: 300_000 });
await page.addInitScript(
  'new MutationObserver(() => { if (document.querySelector(".entry")) window.readyAt ??= performance.now(); }).observe(document, { childList: true, subtree: true })',
);
const loads = [];
for (const _ of range(ROUNDS)) {
  await page.waitForTimeout(2000);
  await page.reload();
  loads.push(await (await page.waitForFunction("window.readyAt", undefined, { polling: 100 })).jsonValue());
}
report(
  "the home, with 5,000 saved games, from a reload",
  `median ${time(median(loads))}, slowest ${time(Math.max(...loads))}`,
);
await browser.close();
