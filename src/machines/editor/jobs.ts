import type { Appraisal } from "../../games/contract/appraisal.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Design, Feedback } from "../../games/contract/workbench.js";
import { type Job, THINKING_TIME_LIMIT_S } from "../work.js";

export const appraise: Job<{ puzzle: Puzzle; seconds?: number }, Appraisal> = ({ puzzle, seconds }, { deadlineIn }) =>
  abilityOf(gameCalled(puzzle.game), "workbench").appraise(puzzle, deadlineIn(seconds));

export const feedback: Job<{ game: string; design: Design }, Feedback> = ({ game, design }, { deadlineIn }) =>
  abilityOf(gameCalled(game), "workbench").feedbackOn(design, deadlineIn(THINKING_TIME_LIMIT_S));
