import { gameScreen, resultScreen } from "./game.js";
import { pickerScreen } from "./picker.js";
import { replayScreen } from "./replay.js";
import type { Screens } from "./screen.js";
import { waitingScreen } from "./waiting.js";

/** The screens of the lobby and of the machines that it runs. */
export const GAME_SCREENS: Screens = {
  picker: pickerScreen,
  waiting: waitingScreen,
  game: gameScreen,
  result: resultScreen,
  replay: replayScreen,
};
