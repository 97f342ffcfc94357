import { replayPage } from "../../app/pages/replay.js";
import { span } from "../../games/contract/terminal.js";
import type { ReplayActor } from "../../machines/replay/replay.js";
import { boardScreen } from "./board-screen.js";
import { apart } from "./frame.js";
import type { Binding, Screen, Surroundings } from "./screen.js";
import { bindingOf, readingKey } from "./screen.js";
import { firstStepAt, TIMELINE_LEGEND, timelineRow } from "./timeline.js";

const MOST_DIGITS = 9;

/** The digits of the step that is being typed at a replay. Only the finished number reaches its machine. */
const TYPED = new WeakMap<ReplayActor, string>();

function typingKeys(replay: ReplayActor, typed: string): Binding[] {
  const keep = (digits: string) => TYPED.set(replay, digits.slice(-MOST_DIGITS));
  function add(digit: string): void {
    keep(typed + digit);
    replay.send({ type: "pause" });
  }
  const digits = { keys: [..."0123456789"], label: "0-9 enter", help: "jump to a step", run: add };
  if (typed === "") return [digits];
  function jump(): void {
    keep("");
    replay.send({ type: "seek", step: Number(typed) });
  }
  return [
    digits,
    { keys: ["enter"], word: "jump", help: "jump to the step typed", run: jump },
    { keys: ["backspace"], help: "take a digit back", run: () => keep(typed.slice(0, -1)) },
    { keys: ["escape"], help: "forget the step typed", run: () => keep("") },
  ];
}

/** The replay viewer: a board page, with a timeline under it. */
export function replayScreen(replay: ReplayActor, surroundings: Surroundings): Screen {
  const [page, typed] = [replayPage(replay.getSnapshot()), TYPED.get(replay) ?? ""];
  const { step, steps, reading } = page;
  const pane = surroundings.paneOf(replay, 0);
  const pace = `${page.isJudging ? "thinking... " : ""}${page.isRunning ? "playing" : "paused"} at ${page.speed}x`;
  const caption = { move: `: ${page.move}`, reason: `: before ${page.move}`, summary: ": the end" }[page.part];
  const under = (width: number) => [
    timelineRow(page.marks, step, steps, width),
    apart(
      [span(`Step ${step} of ${steps}${caption}`, "bold")],
      [span(typed ? `go to step ${typed}_` : pace, "dim")],
      width,
    ),
  ];
  const screen = boardScreen(replay, page, pane, surroundings, { under });

  const actions = page.actions.map(bindingOf(replay)).map((binding) => ({
    ...binding,
    // The footer has room for only the first key of each.
    label: binding.label?.split(" ")[0],
    help: binding.label && binding.keys[1] ? `${binding.help}; also ${binding.keys[1]}` : binding.help,
    run(key: string) {
      TYPED.delete(replay);
      binding.run(key);
    },
  }));
  return {
    draw: screen.draw,
    bindings: [...typingKeys(replay, typed), readingKey(surroundings, "Review", reading), ...actions],
    notes: [TIMELINE_LEGEND],
    mouse(mouse) {
      const { x, y, width } = pane.under;
      screen.mouse?.(mouse);
      if (mouse.y === y && ["press", "drag"].includes(mouse.action))
        replay.send({ type: "seek", step: firstStepAt(mouse.x - x, steps, width) });
    },
  };
}
