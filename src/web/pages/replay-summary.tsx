import type { ReplayPage } from "../../app/pages/replay.js";
import { KEY_MOVES, VERDICT_WORDS } from "../../app/pages/verdicts.js";
import { capitalised } from "../../games/common/words.js";
import type { ReplayActor } from "../../machines/replay/replay.js";
import type { ReplayEvent } from "../../machines/replay/setup.js";
import { Icon } from "../parts/icons.js";
import { Figures } from "./entries.js";
import { Badge } from "./replay-timeline.js";

/** The moves that matter, and then what is advised, the figures and the verdicts. */
export function Summary({ actor, page }: { actor: ReplayActor; page: ReplayPage }) {
  const { report, keyMoves, isJudging, controls } = page;
  if (!report) return isJudging ? <p class="quiet">Judging the moves...</p> : null;
  return (
    <div class="summary">
      {keyMoves.length > 0 && (
        <div>
          <h2>{KEY_MOVES}</h2>
          {keyMoves.map(({ step, verdict, name, move, hasLost }) => (
            <button type="button" key={step} onClick={() => actor.send({ type: "seek", step })}>
              <Badge verdict={verdict} />
              <span>
                {name}
                <small>
                  Step {step}: {move}
                  {hasLost && ", which lost"}
                </small>
              </span>
              <Icon name="on" />
            </button>
          ))}
        </div>
      )}
      {controls.practise && (
        <button type="button" class="primary" onClick={() => actor.send(controls.practise?.event as ReplayEvent)}>
          <Icon name="practise" />
          <span>{report.advice}</span>
          <Icon name="on" />
        </button>
      )}
      {report.figures.length > 0 && <Figures figures={report.figures} />}
      {report.counts.length > 0 && (
        <ul>
          {report.counts.map(({ verdict, text }) => (
            <li key={verdict}>
              <Badge verdict={verdict} />
              <span>
                {text} <small>{capitalised(VERDICT_WORDS[verdict].meaning)}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
