import { readFileSync } from "node:fs";
import ELK from "elkjs";
import { describe, expect, test } from "vitest";
import { StateMachine } from "xstate";
import { chartOf } from "../../../src/cli/inspector/chart.js";
import { drawChart } from "../../../src/cli/inspector/picture.js";
import * as library from "../../../src/index.js";

const machines = Object.values(library).filter((value) => value instanceof StateMachine);

const rectangles = (svg, pattern) =>
  [...svg.matchAll(pattern)].map((match) => {
    const [x, y, width, height] = match.slice(1).map(Number);
    return { x, y, right: x + width, bottom: y + height };
  });
const PLACE = String.raw`x="([\d.]+)" y="([\d.]+)" width="([\d.]+)" height="([\d.]+)"`;

describe.each(machines.map((machine) => [machine.id, machine]))("the picture of %s", async (id, machine) => {
  const svg = await drawChart(chartOf(machine), new ELK());

  test("is up to date in the docs (npm run charts redraws it)", async () => {
    await expect(svg).toMatchFileSnapshot(`../../../docs/charts/${id}.svg`);
    expect(readFileSync("docs/architecture.md", "utf8")).toContain(`charts/${id}.svg`);
  });

  test("has no label on another label or on a state", () => {
    const states = rectangles(
      svg,
      new RegExp(`class="state">(?:<title>[^<]*</title>)?<rect class="box" ${PLACE}`, "g"),
    );
    const all = [...states, ...rectangles(svg, new RegExp(`class="plate" ${PLACE}`, "g"))];
    const overlaps = all.flatMap((a, index) =>
      all.slice(index + 1).filter((b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom),
    );
    expect(states.length).toBeGreaterThan(0);
    expect(overlaps).toEqual([]);
  });
});
