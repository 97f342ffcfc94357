import type { ComponentType } from "preact";
import type { ScreenName } from "../../machines/meta.js";
import { PlayPage, WaitingPage } from "./play.js";
export type PageComponent = ComponentType<{ actor: never }>;

/** For each name that a state's `meta` may give: the page of the actor in that state. All but play are loaded when opened. */
export const PAGES: Partial<Record<ScreenName, PageComponent>> = {
  game: PlayPage,
  result: PlayPage,
  waiting: WaitingPage,
};

export const LAZY_PAGES: Partial<Record<ScreenName, () => Promise<PageComponent>>> = {
  editor: async () => (await import("./editor/index.js")).EditorView,
  picker: async () => (await import("./list.js")).PickerPage,
  learn: async () => (await import("./learn.js")).LearnPage,
  drill: async () => (await import("./learn.js")).LearnPage,
  progress: async () => (await import("./progress.js")).ProgressPage,
  replay: async () => (await import("./replay.js")).ReplayPage,
};
