import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { describeFileError, Failure } from "@queenstone/terminal";

const HOST = "127.0.0.1";
/** The browser keeps games and settings for each port, so the default one is tried first. */
const DEFAULT_PORT = 8015;
const ANY_PORT = 0;
const BUILD = fileURLToPath(new URL("web", import.meta.url));
const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export async function serveWeb({ port }: { port?: number }): Promise<void> {
  const files = readBuild();
  const server = createServer((request, response) => answer(files, request, response));
  await listen(server, port ?? DEFAULT_PORT)
    .catch((error) => (port === undefined ? listen(server, ANY_PORT) : Promise.reject(error)))
    .catch((error) => {
      throw new Failure(
        `cannot serve on port ${port ?? DEFAULT_PORT}: ${describeFileError(error)}`,
      );
    });
  process.stdout.write(`http://${HOST}:${(server.address() as AddressInfo).port}/\n`);
  if (process.stderr.isTTY)
    process.stderr.write("Open that in a browser. Ctrl-C stops the server.\n");
}

/** The page's files by URL path. No request reaches the file system, so none can escape the folder. */
function readBuild(): Map<string, Buffer> {
  const paths = readdirSync(BUILD, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    paths.map((path) => [`/${relative(BUILD, path).replaceAll("\\", "/")}`, readFileSync(path)]),
  );
}

function listen(server: Server, port: number): Promise<unknown> {
  return once(server.listen(port, HOST), "listening");
}

function answer(
  files: Map<string, Buffer>,
  { method, url = "/" }: IncomingMessage,
  response: ServerResponse,
): void {
  const [asked] = url.split("?") as [string];
  const path = asked === "/" ? "/index.html" : asked;
  const content = files.get(path);
  if (method !== "GET" && method !== "HEAD")
    return void response.writeHead(405, { allow: "GET, HEAD" }).end();
  if (!content)
    return void response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  response.writeHead(200, {
    "content-type": `${TYPES[extname(path)] ?? "text/plain"}; charset=utf-8`,
    "content-length": content.length,
    // The assets have their content's hash in their names.
    "cache-control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    "x-content-type-options": "nosniff",
    // The engine's threads share memory, which needs these on the page and on every worker.
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  response.end(content);
}
