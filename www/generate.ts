/** What the scripts and styles import from the wasm build and the catalogues. It all goes into www/pkg. */
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

type Bindings = typeof import("./pkg/lanesheet/bindings.js");

/** Bindings keep their instance in variables of their own, so each new instance needs a new copy of them. */
export async function writeFactory(name: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [`www/pkg/${name}/bindings.js`],
    bundle: true,
    format: "iife",
    globalName: "bindings",
    define: { "import.meta.url": '""' },
    write: false,
  });
  // The module is always given, and a bundler would go looking for the file that this default names.
  const bindings = outputFiles[0]?.text.replace(/new URL\("bindings_bg.wasm", ""\)/, "undefined");
  const code = `export function createBindings() {\n${bindings}return bindings;\n}\n`;
  await writeFile(`www/pkg/${name}/factory.js`, code);
  await writeFile(
    `www/pkg/${name}/factory.d.ts`,
    'export function createBindings(): typeof import("./bindings.js");\n',
  );
}

export async function writeConstants(): Promise<void> {
  const source = await readFile("www/pkg/lanesheet/bindings.js", "utf8");
  const bindings: Bindings = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  bindings.initSync({ module: await readFile("www/pkg/lanesheet/lanesheet.wasm") });
  const { colors, ...lists } = bindings.constants();
  const rules = colors.map(([name, dark, light]) => `--dark-${name}: ${dark}; --light-${name}: ${light};`);
  await writeFile("www/pkg/colors.css", `:root, .frame { ${rules.join(" ")} }\n`);
  await writeFile("www/pkg/constants.json", JSON.stringify(lists));
}

/** The Fluent files of each bundle: those that its script formats, and the rest. */
const CATALOGUES = {
  lanesheet: { script: ["element"], rest: ["charts", "errors", "problems"] },
  page: { script: ["page"], rest: ["markup"] },
};

function withOwnName(code: string): [string, string] {
  return [code, new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code];
}

/**
 * Writes a module for each bundle and language, and an index for each bundle. Returns the language modules' paths.
 */
export async function writeTranslations(): Promise<string[]> {
  const folders = await readdir("crates/locales");
  const codes = folders.filter((name) => name !== "en" && existsSync(`crates/locales/${name}/page.ftl`));
  const write = async (name: string, code: string, types: string): Promise<void> => {
    await writeFile(`www/pkg/words/${name}.js`, code);
    await writeFile(`www/pkg/words/${name}.d.ts`, types);
  };
  await mkdir("www/pkg/words", { recursive: true });
  await write(
    "languages",
    `export const languages = ${JSON.stringify(Object.fromEntries(["en", ...codes].map(withOwnName)))};`,
    "/** Each one's own name, by its code. */\nexport const languages: Record<string, string>;",
  );
  const paths: string[] = [];
  for (const [bundle, parts] of Object.entries(CATALOGUES)) {
    for (const code of codes) {
      const text = (names: string[]): string =>
        names.map((name) => readFileSync(`crates/locales/${code}/${name}.ftl`, "utf8")).join("");
      const exported = Object.entries(parts).map(
        ([part, names]) => `export const ${part} = ${JSON.stringify(text(names))};\n`,
      );
      paths.push(`www/pkg/words/${bundle}-${code}.js`);
      await writeFile(`www/pkg/words/${bundle}-${code}.js`, exported.join(""));
    }
    await write(
      bundle,
      `export const translations = { ${codes.map((code) => `${code}: () => import("./${bundle}-${code}.js")`)} };`,
      "export const translations: Record<string, () => Promise<{ script: string; rest: string }>>;",
    );
  }
  return paths;
}
