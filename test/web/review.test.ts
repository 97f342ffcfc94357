import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { staticSite, visitor } from "../support/site.js";

const layout = ["..*...", "......", "*.....", "......", ".....*", "......"];

test("on a phone: a loss, its summary, a reason, the timeline, playback and taking over", async () => {
  const site = await staticSite();
  writeFileSync(join(site.cwd, "six.json"), JSON.stringify({ game: "mines", layout }));
  const { page, tap, touch, press, shows, holds, cell, looksRight } = await (await visitor()).open(
    site.linkTo("six.json"),
  );
  await tap("A1", "F5", "C3", "C1");
  await press("Review");
  await shows(/Lost after 4 steps[\s\S]*The moves that matter\s+!\s+Blunder[\s\S]*Needless guess/);
  await looksRight("phone-summary");

  await page.getByRole("button", { name: /^Needless guess/ }).tap();
  await shows("Needless guess: uncover F5");
  await looksRight("phone-verdict");
  await press("Why");
  await holds("F5", "covered");
  await press("On");
  await shows(/2\/\d/);
  for (const part of [cell("A1"), cell("F6"), page.getByText(/^2\/\d/)]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(590);
  }
  await looksRight("phone-reason");
  await press("Hide");

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await touch("touchStart", { x: x + width * 0.6, y: y + 26 });
  await shows("Proved: uncover C3");
  await touch("touchMove", { x: x + 2, y: y + 40 });
  await touch("touchEnd");
  await shows("Step 0 of 4");
  await press("Play");
  await shows("The moves that matter");

  await press("Previous step");
  await press("Previous step");
  await press("More");
  await page.getByRole("button", { name: /^Take over/ }).tap();
  await shows("Undo");
  await holds("C3", "0");
});
