/** Adds the manifest, the icons and the service worker to www/dist, once all else is there. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";
import { wordsFrom } from "./src/catalogue.ts";

const ICON_SIZES = [192, 512];
const BACKGROUND = "#1c202b";
/** Charts and samples are not precached. Translations are cached on first use. */
const VIEWER_FILE =
  /^(index\.html|icon.*|manifest\.json|old-browser\.js|page\.\w+|lanesheet(-text|-player|-stretch)?\.\w+|samples.\w+\.svg)$/;

const { chartExtensions }: { chartExtensions: string[] } = JSON.parse(
  readFileSync("www/pkg/constants.json", "utf8"),
);
const extensions = chartExtensions.map((extension) => `.${extension}`);
const manifest = {
  name: "Lanesheet",
  description: wordsFrom(readFileSync("crates/locales/en/markup.ftl", "utf8"))("description"),
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: ICON_SIZES.map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  // Many programs write .dat and .json files, which are not ours to claim.
  file_handlers: [
    {
      action: "./?launched",
      accept: {
        "application/x-rhythm-chart": extensions.filter((name) => ![".dat", ".json"].includes(name)),
      },
    },
  ],
  share_target: {
    action: "./share",
    method: "POST",
    enctype: "multipart/form-data",
    params: {
      text: "text",
      url: "url",
      files: [
        {
          name: "files",
          accept: [...extensions, ".zip", "application/zip", "application/octet-stream", "text/plain"],
        },
      ],
    },
  },
};
writeFileSync("www/dist/manifest.json", JSON.stringify(manifest));

for (const value of ICON_SIZES) {
  const icon = new Resvg(readFileSync("www/static/icon.svg"), {
    fitTo: { mode: "width", value },
    background: BACKGROUND,
    font: { loadSystemFonts: false },
  });
  writeFileSync(`www/dist/icon-${value}.png`, icon.render().asPng());
}

const names = readdirSync("www/dist", { recursive: true, encoding: "utf8" })
  .filter((name) => name.includes("."))
  .sort();
const hashOf = (names: string[]): string =>
  names
    .reduce((hash, name) => hash.update(readFileSync(`www/dist/${name}`)), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
const files = names
  .filter((name) => VIEWER_FILE.test(name))
  .map((name) => ({ url: name.replaceAll("\\", "/"), revision: hashOf([name]) }));
await build({
  entryPoints: ["www/src/worker/service-worker.ts"],
  outdir: "www/dist",
  bundle: true,
  minify: true,
  define: { BUILD: JSON.stringify({ version: hashOf(names), files }) },
});
