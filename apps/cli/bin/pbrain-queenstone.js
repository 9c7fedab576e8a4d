#!/usr/bin/env node
require("../dist/pbrain.cjs");
