// What `pnpm lint:unused` counts as used, beyond each package's exports, scripts and tests.

/** @type {import("knip").KnipConfig} */
export default {
  ignoreBinaries: ["openssl", "redis-cli"],
  workspaces: {
    "packages/wasm": {
      entry: [
        "assembly/*/index.ts",
        "assembly/engine/checks.ts",
        "assembly/gomoku/scoring.ts",
        "assembly/queens/{counting,listing,text}.ts",
      ],
    },
    // Its build is copied into the command line's.
    "apps/cli": { ignoreDependencies: ["@queenstone/web"] },
    bench: { entry: ["src/{main,check,comment,compare,export,report}.ts"] },
    // These run programs, and need every package to be built first.
    examples: {
      entry: ["*.js", "browser-worker/main.js"],
      ignoreDependencies: ["queenstone", "vite", "@queenstone/board"],
    },
    tests: { ignoreDependencies: [/queenstone/, "publint", "@arethetypeswrong/cli"] },
  },
};
