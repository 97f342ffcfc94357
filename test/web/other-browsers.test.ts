import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { firefox, webkit } from "../support/other-browsers.js";
import { staticSite } from "../support/site.js";

const SHIP_TOOL = '[title="Mark a ship"]';

test.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])(
  "in %s, a game of each kind is played to its end, and survives a reload; a killed worker is told of",
  { timeout: 180_000 },
  async (name, start) => {
    const [site, browser] = [await staticSite(), await start()];
    const poll = (expression) => expect.poll(() => browser.evaluate(expression), { timeout: 40_000 });
    const shows = (wanted) => poll("document.body.innerText").toMatch(wanted);
    async function click(selector) {
      await poll(`document.querySelector('${selector}') !== null`).toBe(true);
      const { x, y, width, height } = await browser.evaluate(
        `document.querySelector('${selector}').getBoundingClientRect().toJSON()`,
      );
      await browser.click({ x: x + width / 2, y: y + height / 2 });
    }
    const cell = (name) => `[aria-label^="${name},"]`;

    await browser.open(site.linkTo("puzzle1.txt"));
    await click(SHIP_TOOL);
    await click(cell("aG"));
    await poll("location.hash").toMatch(/^#\/game\/ships-/);
    await browser.open(`${site.address}index.html${await browser.evaluate("location.hash")}`);
    await poll(`document.querySelector('${cell("aG")}')?.ariaLabel`).toBe("aG, ship");
    await click(SHIP_TOOL);
    for (const ship of ["aJ", "aL", "bJ", "cG", "cH", "cJ", "eG", "eH"]) await click(cell(ship));
    await shows("Congratulations!");
    if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/${name}.png`, await browser.screenshot());

    await browser.open(`${site.address}#/new/mines/a?size=6x6%2F3`);
    await click(cell("C3"));
    await expect
      .poll(
        async () => {
          const text = await browser.evaluate("document.body.innerText");
          if (/Hint|Why|Play it/.test(text))
            await browser.evaluate(`dispatchEvent(new KeyboardEvent("keydown", { key: "i" }))`);
          return text;
        },
        { timeout: 60_000 },
      )
      .toContain("You win!");

    await browser.open(`${site.address}index.html#/new/ships`);
    await shows("ships left");
    await browser.evaluate("void (Worker.prototype.postMessage = function () { this.terminate(); })");
    await click(".action");
    await shows("stopped: the browser ended it");
  },
);
