import type { AnyStateMachine, InputFrom, OutputFrom } from "xstate";
import { screenMachine } from "../../../machines/screen.js";
import { kitOf } from "../../kits/index.js";
import { Display } from "../../screen/display.js";
import type { Screens } from "../../screen/screen.js";
import { type ViewOptions, withActor } from "./watch.js";

export interface Showing<Machine extends AnyStateMachine> {
  readonly machine: Machine;
  readonly input: InputFrom<Machine>;
  readonly screens: Screens;
  /** Lines that stay in view. More may be added while it runs. */
  readonly standing?: string[];
  readonly waitsForTab?: boolean;
}

/** Runs a machine on the full screen, and gives its output unless it was interrupted. */
export function runFullScreen<Machine extends AnyStateMachine>(
  { machine, input, screens, standing = [], waitsForTab }: Showing<Machine>,
  { inspect, ascii = Boolean(process.env.BATTLESWEEPER_ASCII) }: Omit<ViewOptions, "lines">,
): Promise<OutputFrom<Machine> | undefined> {
  const root = screenMachine.provide({ actors: { main: machine } });
  return withActor(root, { input, inspect, waitsForTab }, async (actor, address) => {
    const lines = () => [...(address ? [`Inspector: ${address}`] : []), ...standing];
    await new Display(actor, { screens, kitOf, standing: lines, isAscii: ascii }).run();
    return actor.getSnapshot().output as OutputFrom<Machine> | undefined;
  });
}
