import { readdirSync, readFileSync } from "node:fs";
import ELK from "elkjs";
import { describe, expect, test } from "vitest";
import { createMachine, StateMachine } from "xstate";
import { chartOf } from "../../../src/app/inspector/chart.js";
import * as library from "../../../src/index.js";
import { drawChart } from "../../../src/web/inspector/chart/picture.js";

const machines = Object.values(library).filter((value) => value instanceof StateMachine);

const pictured = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) => readFileSync(`docs/${name}`, "utf8").match(/charts\/\w+\.svg/g) ?? []);

const CHART_STYLE = `
.chart { font: 11px "DejaVu Sans Mono", Menlo, Consolas, monospace; fill: #1c2530; }
.chart .paper { fill: #fff; }
.chart .box { fill: #f4f6f9; stroke: #5b6776; stroke-width: 1.2; }
.chart .compound > .box, .chart .parallel > .box, .chart .ring { fill: none; stroke: #5b6776; }
.chart .region > .box { stroke-dasharray: 6 3; }
.chart .plate { fill: #fff; stroke: #d5dae1; }
.chart .any { fill: none; stroke: #5b6776; stroke-dasharray: 2 2; }
.chart .name { font-weight: bold; }
.chart .note { fill: #566170; }
.chart .wire { fill: none; stroke: #5b6776; stroke-width: 1.2; }
.chart .head, .chart .dot { fill: #5b6776; }`;

const onPaper = (svg) =>
  svg.replace(">", `><style>${CHART_STYLE}</style>\n<rect class="paper" width="100%" height="100%"/>\n`);

/** Has what the project's own machines may lack. */
const sampler = createMachine({
  id: "sampler",
  initial: "both",
  on: { reset: ".both", quit: ".over" },
  entry:
    "an action with a name so long that it is wider than all the states that are drawn inside this one, side by side",
  states: {
    both: {
      type: "parallel",
      tags: "busy",
      on: { "<leave>": "away" },
      states: {
        left: {
          initial: "a",
          states: {
            a: { after: { 500: "b" } },
            b: { on: { again: "b", up: "#sampler.both" } },
            last: { type: "history" },
          },
        },
        right: { initial: "c", states: { c: { on: { go: "d" } }, d: {} } },
      },
    },
    away: { on: { back: "both.left.last", jump: { target: ["both.left.b", "both.right.d"] } } },
    over: { type: "final" },
  },
});

const transitionsIn = ({ transitions, states }) => [...transitions, ...states.flatMap(transitionsIn)];

const rectangles = (svg, pattern) =>
  [...svg.matchAll(pattern)].map((match) => {
    const [x, y, width, height] = match.slice(1).map(Number);
    return { x, y, right: x + width, bottom: y + height };
  });
const PLACE = String.raw`x="([\d.]+)" y="([\d.]+)" width="([\d.]+)" height="([\d.]+)"`;

describe.each([...machines, sampler].map((machine) => [machine.id, machine]))(
  "the picture of %s",
  async (id, machine) => {
    const svg = await drawChart(chartOf(machine), new ELK());

    if (machine !== sampler)
      test("is up to date in the docs (npm run charts redraws it)", async () => {
        await expect(onPaper(svg)).toMatchFileSnapshot(`../../../docs/charts/${id}.svg`);
        expect(pictured).toContain(`charts/${id}.svg`);
      });

    test("labels every transition", () => {
      for (const transition of transitionsIn(chartOf(machine)))
        expect(svg).toMatch(new RegExp(`data-transitions="${transition.id}">(<title>[^<]*</title>)?<text`));
      expect(svg).not.toMatch(/NaN|undefined|<leave>/);
    });

    test("keeps the text of each state inside its box", () => {
      const states = [...svg.matchAll(new RegExp(`<rect class="box" ${PLACE}.*`, "g"))];
      for (const [drawn, x, , width] of states)
        for (const [, left, words] of drawn.matchAll(/<text x="([\d.]+)"[^>]*>([^<]*)/g))
          expect(Number(left) + words.replace(/&#\d+;/g, " ").length * 6.6, words).toBeLessThan(
            Number(x) + Number(width),
          );
    });

    test("has no label on another label or on a state", () => {
      const states = rectangles(
        svg,
        new RegExp(`class="(?:atomic|final|history)[^"]*">(?:<title>[^<]*</title>)?<rect class="box" ${PLACE}`, "g"),
      );
      const all = [...states, ...rectangles(svg, new RegExp(`class="plate" ${PLACE}`, "g"))];
      const overlaps = all.flatMap((a, index) =>
        all.slice(index + 1).filter((b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom),
      );
      expect(states.length).toBeGreaterThan(0);
      expect(overlaps).toEqual([]);
    });
  },
);
