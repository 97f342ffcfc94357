import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions, build as esbuild, Metafile, Plugin } from "esbuild";
import { refuse } from "../../games/common/lines.js";
import { BUILT_PAGE, type BuiltPage } from "./site.js";

const BUNDLING = { bundle: true, minify: true, metafile: true, target: "es2022", logLevel: "warning" } as const;

const specifier = (path: string) => JSON.stringify(resolve(path));
const inWeb = (path: string) => fileURLToPath(new URL(`../../web/${path}`, import.meta.url));

/**
 * esbuild makes a chunk for each set of entries that share some code, which would cut the first page into dozens.
 * If all that is loaded later also imports that page, its code is shared by every entry, and stays in one piece.
 */
const inOnePiece = (page: string): Plugin => ({
  name: "in-one-piece",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: resolve(resolveDir, path), namespace: "later" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import ${specifier(page)}; export * from ${specifier(path)};`,
      resolveDir: dirname(path),
    }));
  },
});

/** A style sheet becomes part of the code that imports it, and so is loaded only with its page. */
const stylesInCode: Plugin = {
  name: "styles-in-code",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await build.esbuild.transform(readFileSync(path), { loader: "css", minify: true });
      return {
        contents: `const sheet = new CSSStyleSheet(); sheet.replaceSync(${JSON.stringify(code)}); document.adoptedStyleSheets.push(sheet);`,
      };
    });
  },
};

const address = (path: string) => `assets/${basename(path)}`;

/** Leaves what is loaded later in its own files, which are found from the page and no longer from beside them. */
const laterFromPage: Plugin = {
  name: "later-from-page",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path: `./${address(path)}`, external: true } : undefined,
    );
  },
};

/**
 * Bundles the first page's files into one script, which comes with the HTML and so saves a round trip. Nothing can
 * import such a script. So it leaves its exports in a global, and each of its files now only hands them on from there.
 * They are copied once, so the first page's modules must not export a variable that changes later.
 */
async function takeFirstScript(build: typeof esbuild, { outputs }: Metafile): Promise<string> {
  const isEntry = (path: string) => outputs[path].entryPoint?.startsWith("later:") === false;
  const entry = Object.keys(outputs).find(isEntry) as string;
  const imported = outputs[entry].imports.flatMap(({ kind, path }) => (kind === "import-statement" ? path : []));
  const files = imported.map((path, file) => {
    const { exports } = outputs[path];
    const [locals, global] = [exports.map((_, at) => `_${file}_${at}`), `globalThis.firstScript${file}`];
    const taken = exports.map((name, at) => `${name} as ${locals[at]}`);
    const given = exports.map((name, at) => `${locals[at]} as ${name}`);
    return {
      path,
      leaving: `import {${taken}} from ${specifier(path)}; ${global} = [${locals}];`,
      handingOn: `const [${locals}] = ${global}; export {${given}};`,
    };
  });
  const contents = `${files.map(({ leaving }) => leaving).join("")} import ${specifier(entry)};`;
  const { outputFiles } = await build({
    ...BUNDLING,
    stdin: { contents, resolveDir: "." },
    format: "esm",
    // The package calls its own files free of side effects, which is not so of what is built from them.
    ignoreAnnotations: true,
    write: false,
    plugins: [laterFromPage],
  });
  for (const { path, handingOn } of files) writeFileSync(path, handingOn);
  rmSync(entry);
  return outputFiles[0].text;
}

/** The licence of each package that is in the site, which asks to go with its code. */
function licencesOf(metafiles: readonly Metafile[]): string {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const packages = new Set(
    inputs.flatMap((path) => /^(?!later:).*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...packages]
    .sort()
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`),
    )
    .join("\n\n");
}

/**
 * Bundles the browser version into a folder. With a `script` that calls `runCli`, it is of that script's games: the
 * script is bundled twice, with the page's `runCli` and then the worker's in place of the terminal's.
 */
export async function buildSite(folder: string, script?: string): Promise<void> {
  const { build } = await import("esbuild").catch(() =>
    refuse('the browser version of your own games needs esbuild: "npm install esbuild"'),
  );
  const common = { ...BUNDLING, outdir: join(folder, "assets") };
  const entryOf = (name: "page" | "worker") =>
    ({
      entryPoints: [script ?? inWeb(`entries/${name}.js`)],
      entryNames: `${name}-[hash]`,
      alias: { "battlesweeper/cli": inWeb(`${name}.js`) },
    }) satisfies BuildOptions;
  const [page, worker, elk] = await Promise.all([
    build({
      ...common,
      ...entryOf("page"),
      format: "esm",
      splitting: true,
      plugins: [stylesInCode, inOnePiece(entryOf("page").entryPoints[0])],
    }),
    build({ ...common, ...entryOf("worker") }),
    // The inspector lays its charts out on a worker of their own.
    build({
      ...common,
      entryPoints: [createRequire(import.meta.url).resolve("elkjs/lib/elk-worker.min.js")],
      entryNames: "elk-[hash]",
      loader: { ".js": "copy" },
    }),
    build({ ...common, entryPoints: [inWeb("entries/offline.js")], outdir: folder }),
  ]);
  const built: BuiltPage = {
    script: await takeFirstScript(build, page.metafile),
    worker: address(Object.keys(worker.metafile.outputs)[0]),
    elk: address(Object.keys(elk.metafile.outputs)[0]),
  };

  cpSync(inWeb("public"), folder, { recursive: true });
  writeFileSync(join(folder, BUILT_PAGE), JSON.stringify(built));
  writeFileSync(join(folder, "licences.txt"), licencesOf([page, worker, elk].map(({ metafile }) => metafile)));
}
