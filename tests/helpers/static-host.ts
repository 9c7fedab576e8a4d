import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The contents of a folder's files, by their relative paths. */
export function readFolder(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]),
  );
}

/**
 * A plain host that has `files` under a sub-path, for the current test. The test may change its
 * `files`, `headers` and `assetHeaders`, give it a `fault` that answers instead, or shut it down.
 */
export async function staticHost(files) {
  const server = createServer(({ url }, response) => {
    if (host.fault) return host.fault(response);
    const [path] = url.split("?");
    const file = path.replace(/^\/some\/where\//, "").replace(/(?<=^|\/)$/, "index.html");
    if (!host.files[file]) return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      // The HTTP cache must not stand in for the offline copy.
      "cache-control": "no-store",
      ...(file.startsWith("assets/") && host.assetHeaders),
      ...host.headers,
    });
    response.end(host.files[file]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    files,
    url: `http://127.0.0.1:${server.address().port}/some/where/`,
    shutDown: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.shutDown);
  return host;
}
