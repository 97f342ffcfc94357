import { defineConfig } from "vitest/config";

const project = (name, test) => ({ test: { name, testTimeout: 60_000, setupFiles: "test/setup.ts", ...test } });

export default defineConfig({
  test: {
    projects: [
      project("main", {
        include: ["test/**/*.test.ts"],
        exclude: ["test/system/**", "test/web/**", "test/data/**"],
        // Loading the engine afresh for each file would add a fifth to the time.
        isolate: false,
        unstubEnvs: true,
      }),
      // These need more than Node: Chromium and tmux, or puzzles from outside the project.
      project("browser", { include: ["test/system/browser.test.ts", "test/web/*.test.ts"] }),
      project("system", { include: ["test/system/*.test.ts"], exclude: ["**/browser.test.ts"] }),
      project("data", { include: ["test/data/*.test.ts"] }),
    ],
  },
});
