import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Game } from "../../games/contract/game.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Design, Diagnosis } from "../../games/contract/workbench.js";
import { type Job, THINKING_TIME_LIMIT_S } from "../work.js";

export const appraise: Job<{ game: Game; puzzle: Puzzle; seconds?: number }, Appraisal> = (
  { game, puzzle, seconds },
  { deadlineIn },
) => game.workbench.appraise(puzzle, deadlineIn(seconds));

export const diagnose: Job<{ game: Game; design: Design }, Diagnosis> = ({ game, design }, { deadlineIn }) =>
  game.workbench.diagnose(design, deadlineIn(THINKING_TIME_LIMIT_S));
