import type { AnyStateMachine, InputFrom, OutputFrom } from "xstate";
import { scoreText } from "../../../app/pages/courses.js";
import { Refusal } from "../../../games/common/refusal.js";
import type { LearnOutput } from "../../../machines/learn/context.js";
import type { PageRequest } from "../../../machines/lobby/requests.js";
import { screenMachine } from "../../../machines/screen.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { report } from "../../errors.js";
import { Display } from "../../screen/display.js";
import { notice } from "../../terminal/output.js";
import { findGame } from "../arguments/order.js";
import { app, farewell } from "./app.js";
import type { ViewOptions } from "./watch.js";
import { withActor } from "./watch.js";

interface Showing extends Omit<ViewOptions, "lines"> {
  /** Whether it runs by itself, and so waits for the inspector's page. */
  readonly waitsForTab?: boolean;
}

/** Runs a machine on the full screen, and gives its output unless it was interrupted. */
export function runFullScreen<Machine extends AnyStateMachine>(
  machine: Machine,
  input: InputFrom<Machine>,
  { inspect, waitsForTab, ascii = Boolean(process.env.BATTLESWEEPER_ASCII) }: Showing,
): Promise<OutputFrom<Machine> | undefined> {
  const root = screenMachine.provide({ actors: { main: machine } });
  return withActor(root, { input, inspect, waitsForTab }, async (actor, address) => {
    const standing = () => [...(address ? [`Inspector: ${address}`] : []), ...app.notices.lines];
    await new Display(actor, { standing, isAscii: ascii }).run();
    await app.notices.settled();
    return actor.getSnapshot().output as OutputFrom<Machine> | undefined;
  });
}

/** The full screen, from a request on. */
export async function runLobby(request: PageRequest, options: ViewOptions): Promise<void> {
  let last: SessionInput | undefined;
  const machine = app.lobby.provide({
    actors: {
      session: app.session.provide({
        actions: {
          finish({ context }) {
            last = context;
          },
        },
      }),
    },
    actions: {
      closeLesson({ context }, output) {
        const course = context.request.type === "learn" && context.request.course;
        const score = course && !findGame(course) && scoreText((output as LearnOutput).scores);
        if (score) app.notices.tell(score);
      },
    },
  });
  const { problem } =
    (await runFullScreen(machine, { request }, { ...options, waitsForTab: request.type === "watch" })) ?? {};
  for (const line of [...app.notices.lines, ...(last ? farewell(last) : [])]) notice(line);
  if (problem) report(new Refusal(problem));
}
