// Empties the current package's build folder, so a renamed source leaves nothing behind.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
