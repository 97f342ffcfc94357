import type { Appraisal } from "../../games/contract/appraisal.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Design, Diagnosis } from "../../games/contract/workbench.js";
import { type Job, THINKING_TIME_LIMIT_S } from "../work.js";

export const appraise: Job<{ puzzle: Puzzle; seconds?: number }, Appraisal> = ({ puzzle, seconds }, { deadlineIn }) =>
  abilityOf(gameCalled(puzzle.game), "workbench").appraise(puzzle, deadlineIn(seconds));

export const diagnose: Job<{ game: string; design: Design }, Diagnosis> = ({ game, design }, { deadlineIn }) =>
  abilityOf(gameCalled(game), "workbench").diagnose(design, deadlineIn(THINKING_TIME_LIMIT_S));
