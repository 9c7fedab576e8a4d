import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const VITE = fileURLToPath(new URL("bin/vite.js", import.meta.resolve("vite/package.json")));

/** Builds a page that runs `code`, with no configuration. Returns the path of its one script. */
export async function buildPage(project, name, code, flags = []) {
  project.write(`${name}/index.html`, '<script type="module" src="./main.js"></script>');
  project.write(`${name}/main.js`, code);
  await project.node([VITE, "build", name, ...flags]);
  const assets = join(project.folder, name, "dist", "assets");
  const script = readdirSync(assets).find((file) => /^index.*\.js$/.test(file));
  return join(assets, script);
}

/** Runs a page's script in Node, with the little of `document` that Vite's own preamble asks for. */
export function runPage(project, script) {
  project.write(
    "document.js",
    "globalThis.document = { createElement: () => ({ relList: { supports: () => true } }) };",
  );
  return project.node(["--import", "./document.js", script]);
}

/** Builds `code` for a server, with no configuration. Returns the path of the result. */
export async function buildServer(project, name, code) {
  project.write(`${name}/main.js`, code);
  await project.node([VITE, "build", name, "--ssr", "main.js"]);
  return join(project.folder, name, "dist", "main.js");
}
