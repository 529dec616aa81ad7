// The notices of the libraries in the page, whose licences ask that these go with each copy.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const NOTICE_FILE = /LICEN[CS]E|^COPYING|^COPYRIGHT|^NOTICE/i;

interface Library {
  name: string;
  folder: string;
  /** What is said of it if its folder has no notice. */
  fallback?: string;
}

/** Part of what `cargo metadata` says of a crate. */
interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  manifest_path: string;
  /** Those of this workspace have none. */
  source: string | null;
}

function cargo(command: string): string {
  const args = [...command.split(" "), "--locked"];
  return execFileSync("cargo", args, { encoding: "utf8", maxBuffer: Infinity });
}

/** Only `cargo tree` knows which crates the engine has, and only `cargo metadata` where they are. */
function engineCrates(): Library[] {
  const tree = cargo(
    `tree --package dlx-web --target ${TARGET} --edges normal,no-proc-macro --prefix none --color never`,
  );
  const used = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = cargo(`metadata --format-version 1 --filter-platform ${TARGET}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => ({
      name: `${name} ${version}`,
      folder: dirname(manifest_path),
      fallback: `By ${authors.join(", ")}, under ${license}.`,
    }));
}

function textsOf({ name, folder, fallback }: Library): string[] {
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  if (files.length > 0) return files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (fallback) return [fallback];
  throw new Error(`${name} has no licence file`);
}

/** Those of the npm packages in `folders` and of the engine's crates, to stand in a comment. */
export function notices(folders: string[]): string {
  const packages = folders.map((folder) => ({ name: relative("node_modules", folder), folder }));
  const holders = new Map<string, string[]>();
  for (const library of [...packages, ...engineCrates()]) {
    for (const text of textsOf(library)) {
      holders.set(text, [...(holders.get(text) ?? []), library.name]);
    }
  }
  // In order, texts that are nearly the same stand near enough together for gzip to see it.
  const texts = [...holders.keys()].sort();
  const sections = texts.map((text) => `==== ${holders.get(text)?.join(", ")}\n\n${text}\n`);
  // An arrow would end the comment.
  return sections.join("\n").replaceAll(/--!?>/g, "- ->");
}
