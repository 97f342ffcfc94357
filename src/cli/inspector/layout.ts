import type { ELK, ElkExtendedEdge, ElkNode } from "elkjs";
import type { ChartState, ChartTransition } from "./chart.js";

/** The text is monospaced, so its size is known without a browser. */
const CHARACTER = 6.7;
export const LINE = 15;
export const PADDING = 9;
export const TITLE = 22;
export const DOT = 10;
/** A label sits on its wire, on a plate with this margin. */
export const PLATE = 4;

const SPACING = {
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

/** A transition and the lines that it is written in. */
export interface Label {
  readonly transition: ChartTransition;
  readonly lines: readonly string[];
}

/** One wire serves all the transitions from one state to another. That from an initial dot has no labels. */
export interface Wire {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  readonly labels: readonly Label[];
}

const statesIn = (state: ChartState): ChartState[] => [state, ...state.states.flatMap(statesIn)];
const widthOf = (lines: readonly string[]) => Math.ceil(Math.max(...lines.map((line) => line.length)) * CHARACTER);
const actionsOf = ({ actions }: ChartTransition) => (actions.length > 0 ? [`/ ${actions.join(", ")}`] : []);

/** The names of a transition's targets, if they are all the state itself or inside it. */
function targetsInside(state: ChartState, { targets }: ChartTransition): string[] | undefined {
  const inside = statesIn(state).filter(({ id }) => targets.includes(id));
  return inside.length === targets.length ? inside.map(({ name }) => name) : undefined;
}

/** The transitions that do not leave a state are written inside it. */
export const innerLabels = (state: ChartState): Label[] =>
  state.transitions.flatMap((transition) => {
    const targets = targetsInside(state, transition);
    if (!targets) return [];
    const arrow = targets.length > 0 ? [`→ ${targets.join(", ")}`] : [];
    return [{ transition, lines: [[transition.trigger, ...actionsOf(transition), ...arrow].join(" ")] }];
  });

function wiresOf(state: ChartState): Wire[] {
  const leaving = state.transitions.filter((transition) => !targetsInside(state, transition));
  const wires = [...new Set(leaving.flatMap(({ targets }) => targets))].map((target) => ({
    id: `${state.id}>${target}`,
    source: state.id,
    target,
    labels: leaving
      .filter(({ targets }) => targets.includes(target))
      .map((transition) => ({ transition, lines: [transition.trigger, ...actionsOf(transition)] })),
  }));
  const start = state.initial && { id: `${state.id}#start`, source: dotOf(state), target: state.initial, labels: [] };
  return start ? [start, ...wires] : wires;
}

export const dotOf = (state: ChartState) => `${state.id}:start`;

function toNode(state: ChartState): ElkNode {
  const lines = [...state.notes, ...innerLabels(state).flatMap((label) => label.lines)];
  const width = widthOf([state.name, ...lines]) + 2 * PADDING + 4;
  const height = TITLE + lines.length * LINE + 5;
  if (state.states.length === 0) return { id: state.id, width, height };
  const dots = state.initial ? [{ id: dotOf(state), width: DOT, height: DOT }] : [];
  return {
    id: state.id,
    children: [...dots, ...state.states.map(toNode)],
    layoutOptions: {
      ...SPACING,
      "elk.padding": `[top=${height},left=12,bottom=12,right=12]`,
      "elk.nodeSize.constraints": "MINIMUM_SIZE",
      // ELK lays a downward graph out on its side, and does not turn this size with it.
      "elk.nodeSize.minimum": `(0,${width})`,
    },
  };
}

function toEdge({ id, source, target, labels }: Wire): ElkExtendedEdge {
  const lines = labels.flatMap((label) => label.lines);
  const layoutOptions = { "elk.edgeLabels.inline": "true" };
  const plate = () => ({ text: id, width: widthOf(lines) + 2 * PLATE, height: lines.length * LINE + 2, layoutOptions });
  return { id, sources: [source], targets: [target], labels: lines.length > 0 ? [plate()] : [] };
}

const nodesIn = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(nodesIn)];

/** Where each state and wire of a chart goes. Every place is measured from the corner of the paper. */
export async function layOut(chart: ChartState, elk: ELK) {
  const states = statesIn(chart);
  const wires = states.flatMap(wiresOf);
  const paper: ElkNode = await elk.layout({
    id: "paper",
    children: [toNode(chart)],
    edges: wires.map(toEdge),
    layoutOptions: {
      ...SPACING,
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
      "elk.padding": "[top=4,left=4,bottom=4,right=4]",
    },
  });
  const places = new Map(nodesIn(paper).map((node) => [node.id, node]));
  const routes = new Map(paper.edges?.map((edge) => [edge.id, edge]));
  return {
    paper,
    states: states.map((state) => ({ state, box: places.get(state.id) as ElkNode, dot: places.get(dotOf(state)) })),
    wires: wires.map((wire) => ({ wire, route: routes.get(wire.id) as ElkExtendedEdge })),
  };
}
