import type { ELK, ElkExtendedEdge, ElkShape } from "elkjs";
import { type ChartState, statesIn } from "../../../app/inspector/chart.js";
import { DOT, LINE, layOut, PADDING, PLATE, TITLE } from "./layout.js";
import { ANY, anyOf, dotOf, type Label, type Wire, wiringOf } from "./wiring.js";

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const tooltip = (text: string | undefined) => (text ? `<title>${escaped(text)}</title>` : "");
const round = (value = 0) => Math.round(value * 10) / 10;

const text = (x: number, y: number, content: string, kind = "") =>
  `<text x="${round(x)}" y="${round(y)}"${kind && ` class="${kind}"`}>${escaped(content)}</text>`;

const rectangle = (kind: string, { x = 0, y = 0, width = 0, height = 0 }: ElkShape, radius: number, inset = 0) =>
  `<rect class="${kind}" x="${round(x + inset)}" y="${round(y + inset)}" width="${round(width - 2 * inset)}" ` +
  `height="${round(height - 2 * inset)}" rx="${radius}"/>`;

/** Writes labels one below another, from a first baseline. */
function drawLabels(labels: readonly Label[], x: number, y: number): string {
  let line = 0;
  const drawn = labels.map(({ transition: { id, description }, lines }) => {
    const texts = lines.map((content, index) => text(x, y + line++ * LINE, content, index > 0 ? "note" : ""));
    return `<g data-transitions="${escaped(id)}">${tooltip(description)}${texts.join("")}</g>`;
  });
  return drawn.join("");
}

function drawState(state: ChartState, labels: readonly Label[], places: Map<string, ElkShape>, isRegion: boolean) {
  const [box, dot, any] = [places.get(state.id) as ElkShape, places.get(dotOf(state)), places.get(anyOf(state))];
  const [x, y] = [round(box.x) + PADDING, round(box.y)];
  const baseline = (line: number) => y + TITLE + line * LINE + 10;
  return [
    `<g data-state="${escaped(state.id)}" class="${state.kind}${isRegion ? " region" : ""}">`,
    tooltip(state.description),
    rectangle("box", box, state.kind === "history" ? 18 : 7),
    state.kind === "final" ? rectangle("ring", box, 5, 3) : "",
    text(x, y + 17, state.name, "name"),
    ...state.notes.map((note, line) => text(x, baseline(line), note, "note")),
    drawLabels(labels, x, baseline(state.notes.length)),
    dot ? `<circle class="dot" cx="${round(dot.x) + DOT / 2}" cy="${round(dot.y) + DOT / 2}" r="${DOT / 2}"/>` : "",
    any ? rectangle("any", any, TITLE / 2) + text(round(any.x) + PADDING, round(any.y) + 15, ANY, "note") : "",
    "</g>\n",
  ].join("");
}

function drawWire({ id, labels }: Wire, { sections = [], labels: [plate] = [] }: ElkExtendedEdge): string {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]);
  const [from, to] = points.slice(-2);
  const angle = round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const ids = plate ? labels.map(({ transition }) => transition.id) : [id];
  return [
    `<g data-transitions="${escaped(ids.join("|"))}">`,
    `<polyline class="wire" points="${points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ")}"/>`,
    `<path class="head" d="M0 0L-7 -3.5v7z" transform="translate(${round(to.x)} ${round(to.y)}) rotate(${angle})"/></g>`,
    plate ? rectangle("plate", plate, 4) + drawLabels(labels, round(plate.x) + PLATE, round(plate.y) + 12) : "",
    "\n",
  ].join("");
}

/** A statechart as SVG. The page and the docs both draw with this, and each gives it a style. */
export async function drawChart(chart: ChartState, elk: ELK): Promise<string> {
  const [states, wiring] = [statesIn(chart), wiringOf(chart)];
  const { paper, places, routes } = await layOut(chart, wiring, elk);
  const regions = states.flatMap((state) => (state.kind === "parallel" ? state.states : []));
  const [width, height] = [paper.width, paper.height].map(round);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="chart" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    ...states.map((state) => drawState(state, wiring.linesIn(state), places, regions.includes(state))),
    ...states.flatMap(wiring.wiresIn).map((wire) => drawWire(wire, routes.get(wire.id) as ElkExtendedEdge)),
    "</svg>\n",
  ].join("");
}
