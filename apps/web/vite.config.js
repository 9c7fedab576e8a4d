import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, transformWithOxc } from "vite";

/**
 * Writes the service worker, with the list of files that it keeps. Its text changes whenever one of
 * them does, which is how a browser learns of a new release.
 * @returns {import("vite").Plugin}
 */
function offline() {
  const source = "src/offline-worker.ts";
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const fixed = readdirSync("public");
      // The page searches on one thread, so it never loads the engine's helper.
      const built = Object.keys(bundle).filter((file) => /^assets\/(?!helper-worker)/.test(file));
      const files = ["./", ...fixed, ...built];
      // The built files have their content's hash in their names.
      const hash = createHash("sha256").update(files.join());
      for (const file of ["index.html", ...fixed.map((name) => `public/${name}`)]) {
        hash.update(readFileSync(file));
      }
      const release = { files, version: hash.digest("hex").slice(0, 12) };
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source, {
        sourceType: "script",
      });
      const text = `const RELEASE = ${JSON.stringify(release)};\n${code}`;
      this.emitFile({ type: "asset", fileName: "offline-worker.js", source: text });
    },
  };
}

export default defineConfig({
  // Relative addresses work under any path of any host.
  base: "./",
  plugins: [offline()],
  worker: { format: "es" },
  build: { license: { fileName: "THIRD-PARTY-NOTICES.txt" }, modulePreload: { polyfill: false } },
});
