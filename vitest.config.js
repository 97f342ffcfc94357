import { defineConfig } from "vitest/config";

const project = (name, test) => ({ test: { name, testTimeout: 60_000, setupFiles: "test/setup.ts", ...test } });

export default defineConfig({
  test: {
    projects: [
      project("main", {
        include: ["test/**/*.test.ts"],
        exclude: ["test/system/**", "test/web/**", "test/data/**"],
        // Vitest would leave a core idle, and load the engine afresh for each file.
        maxWorkers: "100%",
        isolate: false,
        unstubEnvs: true,
        // It allows a project its own number of workers only in a group of its own.
        sequence: { groupOrder: 1 },
      }),
      // These need more than Node: Chromium and tmux, or puzzles from outside the project.
      project("browser", { include: ["test/system/browser.test.ts", "test/web/*.test.ts"] }),
      project("system", { include: ["test/system/*.test.ts"], exclude: ["**/browser.test.ts"] }),
      project("data", { include: ["test/data/*.test.ts"] }),
    ],
  },
});
