import type { ELK, ElkExtendedEdge, ElkNode } from "elkjs";
import type { ChartState } from "../../../app/inspector/chart.js";
import { ANY, anyOf, dotOf, type Wire, type Wiring } from "./wiring.js";

/** The text is monospaced, so its size is known without a browser. */
const CHARACTER = 6.7;
export const LINE = 15;
export const PADDING = 9;
export const TITLE = 22;
export const DOT = 10;
/** A label sits on its wire, on a plate with this margin. */
export const PLATE = 4;

const LAYERS = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  // Breaking cycles depth first, from the initial dot, makes a chart read downwards from where it starts.
  "elk.layered.cycleBreaking.strategy": "DEPTH_FIRST",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.layered.spacing.nodeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeNodeBetweenLayers": "10",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "7",
  "elk.spacing.nodeNode": "16",
  "elk.spacing.edgeNode": "12",
  "elk.spacing.edgeEdge": "8",
  "elk.spacing.edgeLabel": "3",
};

const widthOf = (lines: readonly string[]) => Math.ceil(Math.max(...lines.map((line) => line.length)) * CHARACTER);

function toEdge({ id, source, target, labels }: Wire): ElkExtendedEdge {
  const lines = labels.flatMap((label) => label.lines);
  const layoutOptions = { "elk.edgeLabels.inline": "true" };
  const plate = () => ({ text: id, width: widthOf(lines) + 2 * PLATE, height: lines.length * LINE + 2, layoutOptions });
  return { id, sources: [source], targets: [target], labels: lines.length > 0 ? [plate()] : [] };
}

/** The inside of each state is laid out by itself, so no wire crosses a border or the text at the top of a state. */
function toNode(state: ChartState, wiring: Wiring): ElkNode {
  const lines = [...state.notes, ...wiring.linesIn(state).flatMap((label) => label.lines)];
  const width = widthOf([state.name, ...lines]) + 2 * PADDING + 4;
  const height = TITLE + lines.length * LINE + 5;
  if (state.states.length === 0) return { id: state.id, width, height };
  const wires = wiring.wiresIn(state);
  const starts = [
    { id: dotOf(state), width: DOT, height: DOT },
    { id: anyOf(state), width: widthOf([ANY]) + 2 * PADDING, height: TITLE },
  ].filter(({ id }) => wires.some(({ source }) => source === id));

  return {
    id: state.id,
    children: [...starts, ...state.states.map((inner) => toNode(inner, wiring))],
    edges: wires.map(toEdge),
    layoutOptions: {
      ...LAYERS,
      "elk.padding": `[top=${height},left=12,bottom=12,right=12]`,
      "elk.nodeSize.constraints": "MINIMUM_SIZE",
      "elk.nodeSize.minimum": `(${width},0)`,
    },
  };
}

const nodesIn = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(nodesIn)];

/** Where each state and wire of a chart goes, by its id. Every place is measured from the corner of the paper. */
export async function layOut(chart: ChartState, wiring: Wiring, elk: ELK) {
  const paper: ElkNode = await elk.layout({
    id: "paper",
    children: [toNode(chart, wiring)],
    layoutOptions: {
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
      "elk.padding": "[top=4,left=4,bottom=4,right=4]",
    },
  });
  const places = new Map(nodesIn(paper).map((node) => [node.id, node]));
  const routes = new Map(nodesIn(paper).flatMap(({ edges = [] }) => edges.map((edge) => [edge.id, edge])));
  return { paper, places, routes };
}
