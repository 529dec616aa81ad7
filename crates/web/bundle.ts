// Joins the interface, the worker and the WebAssembly into target/web/index.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type BuildOptions, type Loader, type Plugin } from "esbuild";
import { notices } from "./notices";

const OUT = "../../target/web";
/** The first browsers that have both vectors in WebAssembly and `DecompressionStream`. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** Lets the page import `contents` as `embedded:NAME`. */
function embed(name: string, contents: string | Uint8Array, loader: Loader): Plugin {
  return {
    name,
    setup(bundler) {
      const filter = new RegExp(`^embedded:${name}$`);
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: name }));
      bundler.onLoad({ filter, namespace: name }, () => ({ contents, loader }));
    },
  };
}

/** The folders of the packages whose code is in the page. */
const packages = new Set<string>();

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
    ...options,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles.map((file) => file.text).join("");
}

// Browsers can unpack only gzip by themselves. Brotli saves five times the size of its decoder.
const wasm = brotliCompressSync(readFileSync(`${OUT}/engine/engine_bg.wasm`));
const decoder = readFileSync("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm");
const worker = await bundle("page/engine/worker.ts", { format: "iife" });
const script = await bundle("page/main.tsx", {
  plugins: [
    embed("wasm", wasm, "binary"),
    embed("decoder", decoder, "binary"),
    embed("worker", worker, "text"),
  ],
  loader: { ".txt": "text", ".gr": "text", ".pol": "text", ".dlx": "text", ".csv": "text" },
});
const parts: Record<string, string> = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: await bundle("page/styles/all.css"),
  notices: notices([...packages].sort()),
};
const template = readFileSync("page/index.html", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");
writeFileSync(`${OUT}/index.html`, page);
console.log(`target/web/index.html: ${Math.round(gzipSync(page).length / 1000)} kB gzipped`);
