// Prints a checkout's exact figures. In a process of its own, code that hangs can be ended.

import { importFrom } from "./sides.js";

type Module = typeof import("../tracking/figures.js");

try {
  const module = await importFrom<Module>(process.argv[2]!, "tracking/figures.js");
  console.log(JSON.stringify((await module?.measureFigures()) ?? {}));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
