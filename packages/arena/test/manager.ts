// A Gomocup manager for tests, which talks to a server through streams in memory.
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { expect } from "vitest";

export const MOVE = expect.stringMatching(/^\d+,\d+$/);
export const ERROR = (cause) => expect.stringMatching(new RegExp(`^ERROR .*${cause}`));

const LOG_LINE = /^MESSAGE (?!SWAP2|SOOSORV|DATABASE|INFO)/;

/** Sends all the lines at once, ends the input, and returns the answers without the log. */
export async function converse(serve, ...lines) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const said = text(output);
  input.end(`${lines.flat().join("\r\n")}\r\n`);
  await serve({ input, output });
  output.end();
  return (await said).split("\n").filter((line) => line && !LOG_LINE.test(line));
}

/** Starts a server, for a test that reads between its commands. */
export function connect(serve) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const lines = createInterface(output)[Symbol.asyncIterator]();
  return {
    input,
    output,
    served: serve({ input, output }),
    send: (...commands) => input.write(`${commands.flat().join("\n")}\n`),
    next: async () => (await lines.next()).value,
  };
}
