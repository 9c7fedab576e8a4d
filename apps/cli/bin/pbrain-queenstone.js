#!/usr/bin/env node
// An import would first scan the whole file for its exports.
process.getBuiltinModule("node:module").createRequire(import.meta.url)("../dist/pbrain.cjs");
