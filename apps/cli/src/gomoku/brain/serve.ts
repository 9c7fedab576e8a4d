import { readLines } from "../protocol.js";
import { Brain } from "./brain.js";
import { type Request, RequestReader, wantsAnswer } from "./requests.js";

/** A script may send everything at once. What stands before its END then has this long. */
const BEFORE_END_MS = 300;
/** With the input closed, nobody can stop a search any more, so none goes on for longer than this. */
const AFTER_CLOSE_MS = 10_000;

/** Speaks the Gomocup protocol on standard input and output. It listens while it thinks. */
export function serve(): void {
  const brain = new Brain((line) => process.stdout.write(`${line}\n`));
  const reader = new RequestReader();
  const waiting: Request[] = [];
  let thinking: AbortController | undefined;
  let hurried = false;

  const hurryIn = (ms: number): void =>
    void setTimeout(() => {
      hurried = true;
      thinking?.abort();
    }, ms).unref();

  async function work(): Promise<void> {
    let freeSince = 0;
    for (let request = waiting.shift(); request; request = waiting.shift()) {
      if (request.command === "END") return void process.stdout.write("", () => process.exit());
      thinking = new AbortController();
      if (hurried || waiting[0]?.command === "YXSTOP") thinking.abort();
      await brain.obey({ ...request, since: Math.max(request.since, freeSince) }, thinking.signal);
      freeSince = performance.now();
    }
    thinking = undefined;
  }

  readLines(process.stdin, (lines) => {
    const busy = thinking !== undefined;
    for (const request of lines.flatMap((line) => reader.read(line))) {
      if (request.command === "END" && busy && !waiting.some(wantsAnswer)) process.exit();
      if (request.command === "END") hurryIn(BEFORE_END_MS);
      if (request.command === "YXSTOP") thinking?.abort();
      waiting.push(request);
    }
    if (!busy) void work();
  });
  process.stdin.on("end", () => hurryIn(AFTER_CLOSE_MS));
  // The manager has gone.
  for (const stream of [process.stdin, process.stdout]) stream.on("error", () => process.exit());
}
