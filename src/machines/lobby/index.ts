import { editorMachine } from "../editor/index.js";
import { learnMachine } from "../learn/index.js";
import { progressMachine } from "../learn/progress.js";
import { replayMachine } from "../replay/replay.js";
import { sessionMachine } from "../session/index.js";
import { lobbyChart } from "./chart.js";
import { pickerMachine } from "./picker.js";
import { resultMachine } from "./result.js";
export const lobbyMachine = lobbyChart.provide({
  actors: {
    picker: pickerMachine,
    session: sessionMachine,
    result: resultMachine,
    replay: replayMachine,
    learn: learnMachine,
    progress: progressMachine,
    editor: editorMachine,
  },
});
