// `pnpm queenstone`. pnpm runs scripts in the root, but paths are meant from where they were typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../apps/cli/bin/queenstone.js", import.meta.url).href);

export {};
