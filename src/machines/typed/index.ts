import { sessionMachine } from "../session/index.js";
import { menuChart } from "./menu.js";
import { selectionChart } from "./selection.js";

export const selectionMachine = selectionChart.provide({ actors: { session: sessionMachine } });
export const menuMachine: typeof menuChart = menuChart.provide({ actors: { selection: selectionMachine } });
