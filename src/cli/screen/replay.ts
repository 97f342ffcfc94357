import type { ActorRefFrom } from "xstate";
import { type JudgedMove, type ReviewSummary, review } from "../../events/review.js";
import type { Timeline } from "../../events/timeline.js";
import { argumentLines, VERDICTS } from "../../games/coach.js";
import { range } from "../../games/grid.js";
import { capitalised } from "../../games/words.js";
import type { ReplayEvent, replayMachine } from "../../machines/replay.js";
import { deadlineIn, now } from "../terminal/time.js";
import { summaryLines, VERDICT_LOOKS } from "../terminal/verdicts.js";
import { type Area, apart, type Row, span } from "./frame.js";
import type { Mouse } from "./input.js";
import type { Binding, Screen, ShowPage } from "./screen.js";
import { Stage } from "./stage.js";

const LEAP = 10;
/** The review is worked out between frames, in slices this long, and gives up on a move sooner than `review` does. */
const SLICE_MS = 6;
const SECONDS_PER_MOVE = 0.5;

/** The replay viewer. The verdicts of a finished game fill its timeline as they are worked out. */
export class ReplayScreen implements Screen {
  readonly notes = [
    `On the timeline: ${VERDICTS.map((verdict) => `${VERDICT_LOOKS[verdict].mark} ${verdict}`).join(", ")}. A click there jumps.`,
  ];
  readonly #replay: ActorRefFrom<typeof replayMachine>;
  readonly #timeline: Timeline;
  readonly #showPage: ShowPage;
  readonly #stage = new Stage();
  readonly #verdicts = new Map<number, JudgedMove>();
  #summary: ReviewSummary | undefined;
  /** The digits of a step that is being typed. */
  #typed = "";
  #drawnStep = -1;
  #barWidth = 1;

  constructor(replay: ActorRefFrom<typeof replayMachine>, showPage: ShowPage, redraw: () => void) {
    this.#replay = replay;
    this.#timeline = replay.getSnapshot().context.timeline;
    this.#showPage = showPage;
    if (this.#timeline.at(this.#timeline.length).status === "playing") return;
    const moves = review(this.#timeline.log, () => deadlineIn(SECONDS_PER_MOVE));
    const work = () => {
      for (const end = now() + SLICE_MS; !this.#summary && now() < end; ) {
        const next = moves.next();
        if (next.done) this.#summary = next.value;
        else this.#verdicts.set(next.value.step, next.value);
      }
      if (replay.getSnapshot().status !== "active") return;
      redraw();
      if (!this.#summary) setImmediate(work);
    };
    setImmediate(work);
  }

  bindings(): Binding[] {
    const snapshot = this.#replay.getSnapshot();
    const { step } = snapshot.context;
    const isPaused = snapshot.matches({ showing: "paused" });
    const sending = (type: Exclude<ReplayEvent["type"], "seek">) => () => this.#replay.send({ type });
    const faults = () =>
      [...this.#verdicts.values()].filter(({ verdict }) => verdict !== "proved").map((move) => move.step);
    const takeOver = {
      keys: ["t"],
      word: "take over",
      help: "play on from here, as a new game",
      run: sending("takeOver"),
    };
    const reviewKeys: Binding[] = [
      {
        keys: ["n"],
        word: "next guess",
        help: "the next guess or blunder",
        run: () => this.#seek(faults().find((each) => each > step) ?? faults()[0] ?? step),
      },
      {
        keys: ["N"],
        help: "the guess or blunder before",
        run: () => this.#seek(faults().findLast((each) => each < step) ?? step),
      },
      {
        keys: ["e"],
        help: "read the verdict and the summary in full",
        run: () => this.#showPage("Review", this.#caption(step, true)),
      },
    ];
    return [
      {
        keys: ["space", "p"],
        word: isPaused ? "play" : "pause",
        help: "play or pause",
        run: sending(isPaused ? "play" : "pause"),
      },
      {
        keys: ["left", "h", "right", "l"],
        label: "←→",
        word: "step",
        help: "a step back or on; so do h and l",
        run: (key) => this.#seek(step + (["left", "h"].includes(key) ? -1 : 1)),
      },
      {
        keys: ["H", "pageup", "L", "pagedown"],
        label: "H L",
        help: `${LEAP} steps back or on`,
        run: (key) => this.#seek(step + (["H", "pageup"].includes(key) ? -LEAP : LEAP)),
      },
      {
        keys: ["home", "end"],
        help: "the start or the end",
        run: (key) => this.#seek(key === "home" ? 0 : this.#timeline.length),
      },
      {
        keys: [..."0123456789", "backspace", "enter"],
        label: "0-9 enter",
        help: "jump to the step typed",
        run: (key) => this.#type(key),
      },
      {
        keys: ["+", "=", "up", "-", "down"],
        label: "+-",
        word: "speed",
        help: "faster or slower",
        run: (key) => sending(["-", "down"].includes(key) ? "slower" : "faster")(),
      },
      ...(snapshot.can({ type: "takeOver" }) ? [takeOver] : []),
      ...(this.#verdicts.size > 0 ? reviewKeys : []),
      { keys: ["q", "escape"], word: "close", help: "close the replay", run: sending("close") },
    ];
  }

  mouse(mouse: Mouse): void {
    this.#stage.scroll(this.#timeline.at(this.#replay.getSnapshot().context.step), mouse);
    if (mouse.y === this.#stage.underTop && (mouse.action === "press" || mouse.action === "drag"))
      this.#seek(this.#firstStepAt(mouse.x - 1));
  }

  draw(area: Area): Row[] {
    const snapshot = this.#replay.getSnapshot();
    const { step, speed } = snapshot.context;
    const play = this.#timeline.at(step);
    const moved = (play.undone?.step === step ? play.undone : play.done)?.changes.at(-1)?.[0];
    if (step !== this.#drawnStep && moved !== undefined) this.#stage.pane.jumpTo(moved);
    this.#drawnStep = step;
    const place = span(` Step ${step} of ${this.#timeline.length}: ${this.#timeline.describe(step)}`, "bold");
    const state = this.#typed
      ? `go to step ${this.#typed}_ `
      : `${snapshot.matches({ showing: "paused" }) ? "paused" : "playing"} at ${speed}x `;
    const under = [this.#bar(step, area.width), apart([place], [span(state, "dim")], area.width)];
    const message = { text: this.#caption(step, step === this.#timeline.length).join("\n") };
    return this.#stage.draw(
      { play, ms: this.#timeline.timeOf(step), showsCursor: moved !== undefined, under, message },
      area,
    );
  }

  #caption(step: number, withSummary: boolean): string[] {
    const move = this.#verdicts.get(step);
    return [
      ...(move ? argumentLines({ ...move, text: `${capitalised(move.verdict)}: ${move.text}` }) : []),
      ...(withSummary && this.#summary ? summaryLines(this.#summary) : []),
    ];
  }

  #firstStepAt(x: number): number {
    return Math.ceil((x * (this.#timeline.length + 1)) / this.#barWidth);
  }

  /** Each character stands for some steps, and shows the worst verdict among them. */
  #bar(step: number, width: number): Row {
    this.#barWidth = Math.max(Math.min(width - 2, this.#timeline.length + 1), 1);
    const placeOf = (each: number) => Math.floor((each * this.#barWidth) / (this.#timeline.length + 1));
    const worst = new Array<number>(this.#barWidth).fill(-1);
    for (const move of this.#verdicts.values())
      worst[placeOf(move.step)] = Math.max(
        worst[placeOf(move.step)],
        (VERDICTS as readonly string[]).indexOf(move.verdict),
      );
    const marks = range(this.#barWidth).map((x) => {
      const { mark, style } = VERDICT_LOOKS[VERDICTS[worst[x]]] ?? { mark: "─", style: ["dim"] };
      return x === placeOf(step) ? span(worst[x] > 0 ? mark : "●", "bold", "inverse") : span(mark, ...style);
    });
    return [span(" "), ...marks];
  }

  #type(key: string): void {
    if (key === "enter" && this.#typed) this.#seek(Number(this.#typed));
    else if (key !== "enter")
      this.#typed = key === "backspace" ? this.#typed.slice(0, -1) : (this.#typed + key).slice(-9);
  }

  #seek(step: number): void {
    this.#typed = "";
    const snapshot = this.#replay.getSnapshot();
    const isNext = step === snapshot.context.step + 1 && snapshot.can({ type: "next" });
    this.#replay.send(isNext ? { type: "next" } : { type: "seek", step });
  }
}
