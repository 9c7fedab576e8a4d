#!/usr/bin/env node
import "../dist/pbrain.js";
