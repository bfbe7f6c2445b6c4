/** Bundles the scripts, styles and pages into www/dist, and the npm package into www/package. `cargo xtask build` runs this from the project's root. */
import { readdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type BuildOptions, build, type Loader, type Plugin } from "esbuild";
import { bundle as bundleCss } from "lightningcss";
import { writeConstants, writeFactory, writeTranslations } from "./generate.ts";
import { wordsFrom } from "./src/catalogue.ts";

/** The oldest browsers that the docs name. Newer syntax is lowered for them, and prefixes are added. */
const OLDEST = { chrome: [111, 0], firefox: [115, 0], safari: [16, 4], ios: [16, 4] } as const;

/** esbuild cannot lower `light-dark()`, so CSS goes through Lightning CSS. */
function loweredCss(loader: Loader): Plugin {
  const targets = Object.fromEntries(
    Object.entries(OLDEST).map(([name, [major, minor]]) => [
      name === "ios" ? "ios_saf" : name,
      (major << 16) | (minor << 8),
    ]),
  );
  return {
    name: "lowered-css",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: bundleCss({ filename: path, minify: true, targets }).code,
        loader,
      })),
  };
}

/** What is loaded only when it is needed, by the name that it is imported by. */
const LAZY = { "lanesheet-player": "lanesheet-player", "signalsmith-stretch": "lanesheet-stretch" };

/** Each is a bundle of its own with a fixed name. Splitting would add a shared chunk to every preview's download. */
const lazyFiles: Plugin = {
  name: "lazy-files",
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      if (path in LAZY) return { path: `./${LAZY[path as keyof typeof LAZY]}.js`, external: true };
      return resolveDir === resolve("www/pkg/words") ? { path, external: true } : undefined;
    }),
};

const packageFiles: Plugin = {
  name: "package-files",
  setup({ onResolve }) {
    onResolve({ filter: /assets\/beside\.js$/ }, () => ({ path: resolve("www/src/assets/bundled.ts") }));
    onResolve({ filter: /^lanesheet-player$/ }, () => ({ path: resolve("www/src/player/player.ts") }));
  },
};

const common: BuildOptions = {
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(OLDEST).map(([name, version]) => name + version.join(".")),
  outdir: "www/dist",
  loader: { ".ftl": "text", ".wasm": "binary" },
  logLevel: "warning",
  // The stretcher looks for CommonJS, and does not need it.
  logOverride: { "commonjs-variable-in-esm": "silent" },
};

/** A page has its words before any script runs: `{{id}}` stands for a message. The id is left beside it, for `page/language.ts`. */
async function copyStaticFiles(): Promise<void> {
  const words = wordsFrom(await readFile("crates/locales/en/markup.ftl", "utf8"));
  const escaped = (text: string): string => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  for (const name of await readdir("www/static")) {
    const text = await readFile(`www/static/${name}`, "utf8");
    await writeFile(
      `www/dist/${name}`,
      text
        .replace(
          /([\w-]+)="{{([\w-]+)}}"/g,
          (_, name, id) => `${name}="${escaped(words(id))}" data-words-${name}="${id}"`,
        )
        .replace(/{{([\w-]+)}}/g, (_, id) => `<!--${id}-->${escaped(words(id))}`),
    );
  }
}

await Promise.all([writeFactory("lanesheet"), writeFactory("lanesheet-text"), writeConstants()]);
const translations = await writeTranslations();
await Promise.all([
  copyStaticFiles(),
  build({ ...common, entryPoints: translations, charset: "utf8" }),
  build({
    ...common,
    entryPoints: { lanesheet: "www/src/lanesheet.ts", "lanesheet-player": "www/src/player/player.ts" },
    plugins: [loweredCss("text"), lazyFiles],
  }),
  build({
    ...common,
    entryPoints: { "lanesheet-stretch": "signalsmith-stretch" },
    banner: { js: "/*! Signalsmith Stretch, by Geraint Luff. MIT licence. */" },
  }),
  build({
    ...common,
    entryPoints: ["www/src/lanesheet.ts"],
    outdir: "www/package",
    splitting: true,
    plugins: [loweredCss("text"), packageFiles],
  }),
  build({
    ...common,
    entryPoints: [
      { in: "www/src/page/main.ts", out: "page" },
      { in: "www/src/page/page.css", out: "page" },
      { in: "www/src/site/main.ts", out: "site" },
      { in: "www/src/site/site.css", out: "site" },
      "www/src/embed.ts",
    ],
    plugins: [loweredCss("copy"), lazyFiles],
  }),
  build({ ...common, entryPoints: ["www/src/old-browser.ts"], format: "iife", target: "es2015" }),
]);
