// Node's worker_threads, fetched at run time: an import of it would trouble bundlers for the web.

export interface NodePort {
  postMessage(message: unknown): void;
  on<Message>(event: string, listener: (message: Message) => void): void;
}

export interface NodeWorker extends NodePort {
  ref(): void;
  unref(): void;
  terminate(): void;
}

export interface NodeThreads {
  readonly Worker: new (url: URL, options: { execArgv: string[] }) => NodeWorker;
  readonly parentPort: NodePort;
}

export function nodeThreads(): NodeThreads | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): NodeThreads } };
  return process?.getBuiltinModule?.("node:worker_threads");
}
