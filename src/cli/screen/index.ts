import type { ScreenName } from "../../machines/meta.js";
import { editorScreen } from "./editor/index.js";
import { gameScreen, resultScreen } from "./game.js";
import { drillScreen, learnScreen, progressScreen } from "./learn.js";
import { pickerScreen } from "./list.js";
import { waitingScreen } from "./notice.js";
import { replayScreen } from "./replay.js";
import type { Screen, Surroundings } from "./screen.js";
/** For each name that a state's `meta` may give: the screen of the actor that is in that state. */
export const SCREENS: Record<ScreenName, (actor: never, surroundings: Surroundings) => Screen> = {
  picker: pickerScreen,
  waiting: waitingScreen,
  game: gameScreen,
  result: resultScreen,
  replay: replayScreen,
  learn: learnScreen,
  drill: drillScreen,
  progress: progressScreen,
  editor: editorScreen,
};
