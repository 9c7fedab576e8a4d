import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

export const REPOSITORY = fileURLToPath(new URL("../../", import.meta.url));

function published(path) {
  const folder = join(REPOSITORY, path);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name: manifest.name, folder, manifest };
}

export const LIBRARIES = ["core", "solver", "wasm", "jobs", "arena", "board"].map((name) =>
  published(`packages/${name}`),
);
export const CLI = published("apps/cli");

/** What users may import from a library, with the files of its declarations and of its code. */
export function publicEntries({ name, folder, manifest }) {
  return Object.entries(manifest.exports)
    .filter(([path]) => !path.startsWith("./internal") && path !== "./package.json")
    .map(([path, files]) => ({
      specifier: name + path.slice(1),
      types: join(folder, files.types),
      code: join(folder, files.default),
    }));
}

/** Packs with pnpm, which resolves `workspace:` and adds the licence. Returns the tarball's path. */
export async function pack({ name, folder }, destination) {
  const tarball = join(destination, `${name.split("/").at(-1)}.tgz`);
  await execa("pnpm", ["pack", "--out", tarball], { cwd: folder });
  return tarball;
}
