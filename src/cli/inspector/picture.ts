import type { ELK, ElkExtendedEdge, ElkNode } from "elkjs";
import type { ChartState, ChartTransition } from "./chart.js";

/** The text is monospaced, so its size is known without a browser. */
const CHARACTER = 6.7;
const LINE = 15;
const PADDING = 9;
const TITLE = 24;
const DOT = 10;
/** A label sits on its wire, on a plate with this margin. */
const PLATE = 4;

const CHART_STYLE = `
.chart { font: 11px "DejaVu Sans Mono", Menlo, Consolas, monospace; fill: #1c2530; }
.chart .paper { fill: #fff; }
.chart .box { fill: #f4f6f9; stroke: #5b6776; stroke-width: 1.2; }
.chart .compound > .box, .chart .ring { fill: none; stroke: #5b6776; }
.chart .plate { fill: #fff; stroke: #d5dae1; }
.chart .name { font-weight: bold; }
.chart .note { fill: #566170; }
.chart .wire { fill: none; stroke: #5b6776; stroke-width: 1.2; }
.chart .head, .chart .dot { fill: #5b6776; }
.chart .active > .box { fill: #d9ecff; stroke: #0b62d6; stroke-width: 2.6; }
.chart .compound.active > .box { fill: #f3f9ff; }
.chart .taken .wire { stroke: #c2410c; stroke-width: 2.8; }
.chart .taken .head, .chart .taken text { fill: #c2410c; font-weight: bold; }`;

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const tooltip = (text: string | undefined) => (text ? `<title>${escaped(text)}</title>` : "");
const round = (value = 0) => Math.round(value * 10) / 10;
const widthOf = (lines: readonly string[]) => Math.ceil(Math.max(...lines.map((line) => line.length)) * CHARACTER);
const text = (x: number, y: number, content: string, kind = "") =>
  `<text x="${round(x)}" y="${round(y)}"${kind && ` class="${kind}"`}>${escaped(content)}</text>`;

const labelOf = ({ trigger, actions }: ChartTransition) =>
  actions.length > 0 ? [trigger, `/ ${actions.join(", ")}`] : [trigger];
const innerOf = (state: ChartState) => state.transitions.filter(({ target }) => !target);
const statesIn = (state: ChartState): ChartState[] => [state, ...state.states.flatMap(statesIn)];
const startOf = (state: ChartState) => `${state.id}:start`;

const OPTIONS = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  // Breaking cycles depth first, from the initial dot, makes a chart read downwards from where it starts.
  "elk.layered.cycleBreaking.strategy": "DEPTH_FIRST",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.layered.spacing.nodeNodeBetweenLayers": "14",
  "elk.spacing.nodeNode": "24",
  "elk.spacing.edgeNode": "14",
  "elk.spacing.edgeLabel": "5",
};

function toNode(state: ChartState): ElkNode {
  const lines = [...state.notes, ...innerOf(state).map((transition) => labelOf(transition).join(" "))];
  const width = widthOf([state.name, ...lines]) + 2 * PADDING + 4;
  const height = TITLE + lines.length * LINE + 5;
  if (!state.initial) return { id: state.id, width, height };
  return {
    id: state.id,
    children: [{ id: startOf(state), width: DOT, height: DOT }, ...state.states.map(toNode)],
    layoutOptions: {
      ...OPTIONS,
      "elk.padding": `[top=${height + 4},left=16,bottom=16,right=16]`,
      "elk.nodeSize.constraints": "MINIMUM_SIZE",
      "elk.nodeSize.minimum": `(${width},${width})`,
    },
  };
}

function edgesOf(state: ChartState): ElkExtendedEdge[] {
  const edges = state.transitions.flatMap((transition) => {
    const lines = labelOf(transition);
    const layoutOptions = { "elk.edgeLabels.inline": "true" };
    const label = {
      text: transition.trigger,
      width: widthOf(lines) + 2 * PLATE,
      height: lines.length * LINE + 2,
      layoutOptions,
    };
    return transition.target
      ? [{ id: transition.id, sources: [state.id], targets: [transition.target], labels: [label] }]
      : [];
  });
  return state.initial
    ? [{ id: `${state.id}#start`, sources: [startOf(state)], targets: [state.initial] }, ...edges]
    : edges;
}

function drawState(state: ChartState, node: ElkNode): string {
  const [x, y, width, height] = [node.x, node.y, node.width, node.height].map(round);
  const baseline = (line: number) => y + TITLE + line * LINE + 9;
  const [start, ...children] = node.children ?? [];
  return [
    `<g data-state="${escaped(state.id)}" class="state${state.initial ? " compound" : ""}">${tooltip(state.description)}`,
    `<rect class="box" x="${x}" y="${y}" width="${width}" height="${height}" rx="7"/>`,
    state.isFinal
      ? `<rect class="ring" x="${x + 3}" y="${y + 3}" width="${width - 6}" height="${height - 6}" rx="5"/>`
      : "",
    text(x + PADDING, y + 18, state.name, "name"),
    ...state.notes.map((note, line) => text(x + PADDING, baseline(line), note, "note")),
    ...innerOf(state).map((transition, line) =>
      drawTransition(transition, text(x + PADDING, baseline(state.notes.length + line), labelOf(transition).join(" "))),
    ),
    start
      ? `<circle class="dot" cx="${round(start.x) + DOT / 2}" cy="${round(start.y) + DOT / 2}" r="${DOT / 2}"/>`
      : "",
    "</g>\n",
    ...children.map((child, index) => drawState(state.states[index], child)),
  ].join("");
}

const drawTransition = (transition: ChartTransition, content: string) =>
  `<g data-transition="${escaped(transition.id)}">${tooltip(transition.description)}${content}</g>`;

function drawEdge({ sections = [], labels = [] }: ElkExtendedEdge, transition: ChartTransition | undefined): string {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]);
  const [from, to] = points.slice(-2);
  const angle = round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const wire =
    `<polyline class="wire" points="${points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ")}"/>` +
    `<path class="head" d="M0 0L-7 -3.5v7z" transform="translate(${round(to.x)} ${round(to.y)}) rotate(${angle})"/>`;
  if (!transition) return `${wire}\n`;
  const [x, y, width, height] = [labels[0].x, labels[0].y, labels[0].width, labels[0].height].map(round);
  const plate = `<rect class="plate" x="${x}" y="${y}" width="${width}" height="${height}" rx="4"/>`;
  const lines = labelOf(transition).map((line, index) =>
    text(x + PLATE, y + index * LINE + 12, line, index > 0 ? "note" : ""),
  );
  return `${drawTransition(transition, wire + plate + lines.join(""))}\n`;
}

/** A statechart as SVG. The page and the docs both draw with this. */
export async function drawChart(chart: ChartState, elk: ELK): Promise<string> {
  const states = statesIn(chart);
  const graph: ElkNode = await elk.layout({
    id: "paper",
    children: [toNode(chart)],
    edges: states.flatMap(edgesOf),
    layoutOptions: {
      ...OPTIONS,
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
      "elk.padding": "[top=4,left=4,bottom=4,right=4]",
    },
  });
  const transitions = new Map(
    states.flatMap((state) => state.transitions).map((transition) => [transition.id, transition]),
  );
  const [width, height] = [graph.width, graph.height].map(round);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="chart" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<style>${CHART_STYLE}</style>\n<rect class="paper" width="100%" height="100%"/>\n`,
    drawState(chart, (graph.children as ElkNode[])[0]),
    ...(graph.edges ?? []).map((edge) => drawEdge(edge, transitions.get(edge.id))),
    "</svg>\n",
  ].join("");
}
