import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** Browsers look for a new release at this address, so it must never change. */
const OFFLINE_WORKER = "offline-worker.js";
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** @param {string | Uint8Array} content */
const sha256 = (content) => createHash("sha256").update(content).digest("base64");

/**
 * Gives the service worker the files that it keeps. Its text changes whenever one of them does,
 * which is how a browser learns of a new release.
 * @returns {import("vite").Plugin}
 */
function listOfflineFiles() {
  return {
    name: "list-offline-files",
    apply: "build",
    generateBundle: {
      // Until then, Vite still writes the names of lazy chunks into the code.
      order: "post",
      handler(_, { [OFFLINE_WORKER]: worker, [NOTICES]: _notices, ...built }) {
        if (worker?.type !== "chunk" || worker.imports.length > 0)
          return this.error(
            `${OFFLINE_WORKER} is no module, so it can share no code with the page`,
          );
        /** With its hash, a host that is halfway through an upload cannot mix two releases. */
        const entry = (/** @type {string} */ url, /** @type {string | Uint8Array} */ content) => ({
          url,
          integrity: `sha256-${sha256(content)}`,
        });
        const files = [
          ...readdirSync("public").map((name) => entry(name, readFileSync(`public/${name}`))),
          ...Object.values(built).map((file) =>
            entry(file.fileName, file.type === "chunk" ? file.code : file.source),
          ),
        ];
        const version = sha256(JSON.stringify(files) + worker.code).slice(0, 12);
        worker.code = `const RELEASE = ${JSON.stringify({ files, version })};\n${worker.code}`;
      },
    },
  };
}

export default defineConfig({
  // Relative addresses work under any path of any host.
  base: "./",
  plugins: [listOfflineFiles()],
  worker: { format: "es" },
  build: {
    license: { fileName: NOTICES },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // As an entry of the same build, the service worker gets its libraries into the notices.
      input: { index: "index.html", offline: "src/offline-worker.ts" },
      output: {
        entryFileNames: ({ name }) =>
          name === "offline" ? OFFLINE_WORKER : "assets/[name]-[hash].js",
      },
    },
  },
});
