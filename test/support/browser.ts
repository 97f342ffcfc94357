import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { sandbox, typed } from "./cli.js";
import { addressOf } from "./inspector.js";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
  args: ["--disable-background-networking"],
});
afterAll(() => browser.close());

/** The Stately inspector's side of the handshake, as `createBrowserReceiver` in the package makes it. */
const STAND_IN = `<script>
  window.received = [];
  addEventListener("message", ({ data }) => typeof data.type === "string" && typeof data._version === "string" && received.push(data));
  opener.postMessage({ type: "@statelyai.connected" }, "*");
</script>`;

export const watch = (box, args, options) => watchGame(box.start([...args, "--inspect"]), options);

export async function watchGame(game, options = {}) {
  const address = await addressOf(game);
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  onTestFinished(() => context.close());
  // Whatever is asked of another host is answered here, so no request leaves the machine.
  const outside = [];
  await context.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => {
      outside.push(route.request().url());
      return route.fulfill({ contentType: "text/html", body: STAND_IN });
    },
  );
  const openTab = async () => {
    const page = await context.newPage();
    page.on("console", (message) => expect.soft(message.text()).not.toMatch(/Content Security Policy/));
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    await page.goto(address);
    return page;
  };
  return { game, address, context, outside, openTab };
}

/** An expert board on which each step puts a flag on the next cell. */
function expertLog(steps) {
  const layout = ["*".repeat(29).padEnd(30, "."), ...Array(15).fill(".".repeat(30))];
  const puzzle = { game: "mines", name: "expert", layout };
  const moves = Array.from({ length: steps }, (_, cell) => ({
    type: "moved",
    ms: (cell + 1) * 80,
    move: { type: "flagged", cells: [cell] },
  }));
  const started = { type: "started", version: 1, at: "2027-01-01T09:00:00.000Z", puzzle };
  return typed(...[started, ...moves].map((event) => JSON.stringify(event)));
}

export async function watchReplay(steps, options) {
  const box = sandbox();
  box.write("expert.jsonl", expertLog(steps));
  return watch(box, ["replay", "expert.jsonl"], options);
}

export const soon = (read) => expect.poll(read, { timeout: 20_000 });
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const status = (page) => page.textContent("#status");
export const chosen = (page) => page.textContent("[aria-selected=true] .title b");
export const row = (page, title) =>
  page.locator("[role=option] .title", { has: page.getByText(title, { exact: true }) });
export const running = (page) => texts(page, "[data-status=active] b");
export const charted = (page) => page.getAttribute(".chart-pane", "data-machine");
export const lit = (page) => page.$$eval(".chart .active", (all) => all.map((each) => each.dataset.state));
export const cells = (page) => page.getAttribute(".drawing", "data-cells");
export const flags = async (page) => (await cells(page)).split("F").length - 1;
export const panes = (page) =>
  Promise.all(["actors", "moments", "board", "log", "context"].map((name) => page.textContent(`.${name}-pane`)));

export async function playShips(lines) {
  const watched = await watch(sandbox(), ["--starters"]);
  const page = await watched.openTab();
  watched.game.child.stdin.write(typed("3", "1", ...lines));
  await row(page, `line "${lines.at(-1)}"`).waitFor();
  return { ...watched, page };
}

/** Runs in the page. */
export function measureLayout() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isInside = (inner, outer) => {
    const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
    return a.width > 0 && a.left >= b.left && a.top >= b.top && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  };
  const overflowing = (selector, frame) =>
    all(selector)
      .filter((each) => !isInside(each, each.closest(frame)))
      .map((each) => each.outerHTML.slice(0, 80));
  const sizes = all("body *")
    .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => Number.parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1));
  return {
    page: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    leastText: Math.min(...sizes),
    overflowing: [
      ...overflowing(".top > :not([popover]), .strip > button, .pane", "body"),
      ...overflowing(".actors-pane button", ".actors-pane"),
      ...overflowing("[aria-selected=true] .title", "[role=listbox]"),
    ],
    showsActiveState: all(".chart .active.atomic > .name").some((each) => isInside(each, each.closest(".scrolls"))),
    isDark: Number(/\d+/.exec(getComputedStyle(all(".inspector")[0]).backgroundColor)) < 128,
  };
}

/** The actors whose reactions hold that of the named one, outermost first. */
export const causesOf = (page, actor) =>
  page.$$eval(
    ".reaction",
    (all, name) => {
      const causes = (each) =>
        each ? [...causes(each.parentElement.closest(".reaction")), each.querySelector("b").textContent] : [];
      return all.map(causes).find((names) => names.at(-1) === name);
    },
    actor,
  );

export const titleAt = (page, ...place) =>
  page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).closest("[role=option]").querySelector("b").textContent,
    place,
  );

/** Runs in the page. Notes whether a chart was there when the first row came. */
export const noteFirstRow = () =>
  new MutationObserver(() => {
    if (document.querySelector("[role=option]")) window.wasDrawnFirst ??= !!document.querySelector("svg.chart");
  }).observe(document, { childList: true, subtree: true });

/** Waits for some more rows. */
export const goesOn = async (page) => {
  const rows = await page.getByRole("option").count();
  await soon(() => page.getByRole("option").count()).toBeGreaterThan(rows + 3);
};

/** The labels of the transitions just taken, and the innermost active states, that are in view in the chart. */
export const inSight = (page) =>
  page.$$eval(".chart :is(.taken > text:first-of-type, .active.atomic > .name)", (all) =>
    all
      .filter((each) => {
        const [a, b] = [each, each.closest(".scrolls")].map((part) => part.getBoundingClientRect());
        return a.left >= b.left && a.left < b.right - 20 && a.top >= b.top && a.bottom <= b.bottom;
      })
      .map((each) => each.textContent),
  );
