import { workbenchOf } from "../../events/edit/log.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Design, Feedback } from "../../games/contract/workbench.js";
import { type Job, THINKING_TIME_LIMIT_S } from "../work.js";

export const appraise: Job<{ puzzle: Puzzle; seconds?: number }, Appraisal> = ({ puzzle, seconds }, { deadlineIn }) =>
  workbenchOf(puzzle).appraise(puzzle, deadlineIn(seconds));

export const feedback: Job<{ game: string; design: Design }, Feedback> = ({ game, design }, { deadlineIn }) =>
  workbenchOf({ game }).feedbackOn(design, deadlineIn(THINKING_TIME_LIMIT_S));
