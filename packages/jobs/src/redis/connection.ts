import { QueenstoneError } from "@queenstone/core";
import { Redis } from "ioredis";
import { describeFileError } from "../files.js";

export interface RedisOptions {
  /** `redis://[[user]:password@]host[:port][/database]`, or `rediss://` for TLS. */
  readonly url: string;
  /** For a URL that has none. */
  readonly password?: string;
  readonly signal?: AbortSignal;
  /** Hears when the server is lost and when it is back. Until then, everything waits. */
  readonly onNotice?: (message: string) => void;
}

export interface Connection {
  readonly redis: Redis;
  /** The server's name, without anything secret. */
  readonly server: string;
}

const CONNECT_MS = 4000;
const RECONNECT_MS = 500;
const KEEP_ALIVE_MS = 10_000;
const USUAL_PORT = 6379;

/** Runs `work` with a connection. An abort rejects at once, even while the server is away. */
export async function withRedis<Result>(
  options: RedisOptions,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const { signal, onNotice } = options;
  const address = addressOf(options);
  const server = `Redis at ${address.host}:${address.port}`;
  signal?.throwIfAborted();
  const redis = new Redis({
    ...address,
    connectTimeout: CONNECT_MS,
    disconnectTimeout: 0,
    keepAlive: KEEP_ALIVE_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  redis.on("error", () => {});
  try {
    await unlessAborted(firstContact(redis, server), signal);
    let away = false;
    const tell = (nowAway: boolean): void => {
      if (away !== nowAway)
        onNotice?.(nowAway ? `${server} has gone; waiting for it` : `${server} is back`);
      away = nowAway;
    };
    redis.on("reconnecting", () => tell(true)).on("ready", () => tell(false));
    return await work({ redis, server });
  } catch (error) {
    if (error instanceof QueenstoneError || (signal?.aborted && error === signal.reason))
      throw error;
    // Not as a cause: the client's errors carry their command, which may be the one with the password.
    const cause = describeRefusal(error);
    throw new QueenstoneError("REDIS_FAILED", `cannot use ${server}: ${cause}`);
  } finally {
    redis.disconnect();
  }
}

/** A server's own words about a login may quote it, so those are never passed on. */
function describeRefusal(error: unknown): string {
  const words = describeFileError(error);
  if (words.startsWith("NOAUTH")) return "it needs a password";
  if (/^WRONGPASS|\b(?:auth|hello)\b/i.test(words)) return "it refused the user or the password";
  return words;
}

export function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
  });
}

function firstContact(redis: Redis, server: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const silence = new QueenstoneError(
      "REDIS_FAILED",
      `cannot use ${server}: no answer in ${CONNECT_MS / 1000} s`,
    );
    setTimeout(reject, CONNECT_MS, silence).unref();
    redis.once("ready", resolve).once("error", reject);
  });
}

/** No refusal quotes the URL, which may hold a password. */
function addressOf({ url, password }: RedisOptions): {
  host: string;
  port: number;
  db: number;
  username?: string;
  password?: string;
  tls?: object;
} {
  try {
    const parts = new URL(url);
    const [, db] = /^\/?(\d{0,5})$/.exec(parts.pathname) ?? [];
    if (
      /^rediss?:$/.test(parts.protocol) &&
      parts.hostname &&
      db !== undefined &&
      !parts.search &&
      !parts.hash
    ) {
      return {
        host: parts.hostname.replace(/^\[|\]$/g, ""),
        port: Number(parts.port || USUAL_PORT),
        db: Number(db),
        username: decodeURIComponent(parts.username) || undefined,
        password: decodeURIComponent(parts.password) || password,
        tls: parts.protocol === "rediss:" ? {} : undefined,
      };
    }
  } catch {
    // It is refused below.
  }
  const form = "a scheme of redis or rediss, then [[user]:password@]host[:port][/database]";
  throw new QueenstoneError(
    "INVALID_OPTION",
    `a Redis URL is ${form}, with signs in a password percent-encoded`,
  );
}
