// A worker that runs one errand after another, and the page's end of it.

type Order<Errand> = { readonly id: number; readonly errand: Errand } | { readonly stop: number };

type Answer<Result> = { readonly id: number } & (
  | { readonly update: Result }
  | { readonly result: Result }
  | { readonly error: string }
);

export interface Watch<Result> {
  readonly signal: AbortSignal;
  readonly onUpdate?: (update: Result) => void;
}

/** Starts its worker on first use, and again after a failure. */
export class Runner<Errand> {
  readonly #start: () => Worker;
  readonly #waiting = new Map<number, (answer: Answer<never>) => void>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** An abort rejects at once. The worker stops as soon as its errand lets it. */
  run<Result>(errand: Errand, { signal, onUpdate }: Watch<Result>): Promise<Result> {
    const id = ++this.#lastId;
    return new Promise<Result>((resolve, reject) => {
      signal.throwIfAborted();
      const end = (): void => {
        this.#waiting.delete(id);
        signal.removeEventListener("abort", stop);
      };
      const stop = (): void => {
        this.#worker?.postMessage({ stop: id } satisfies Order<Errand>);
        end();
        reject(signal.reason);
      };
      const hear = (answer: Answer<Result>): void => {
        if ("update" in answer) return void onUpdate?.(answer.update);
        end();
        if ("error" in answer) reject(new Error(answer.error));
        else resolve(answer.result);
      };
      this.#waiting.set(id, hear);
      signal.addEventListener("abort", stop);
      this.#hired().postMessage({ id, errand } satisfies Order<Errand>);
    });
  }

  /** For an errand that cannot be stopped: an abort ends the worker. Only one may run at a time. */
  async runOrEnd<Result>(errand: Errand, signal: AbortSignal): Promise<Result> {
    const dismiss = (): void => this.#dismiss();
    signal.addEventListener("abort", dismiss);
    try {
      return await this.run<Result>(errand, { signal });
    } finally {
      signal.removeEventListener("abort", dismiss);
    }
  }

  #dismiss(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #hired(): Worker {
    if (this.#worker) return this.#worker;
    const worker = this.#start();
    worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
    worker.onerror = ({ message }) => {
      this.#dismiss();
      const error = message ?? "its worker could not be loaded";
      for (const [id, hear] of this.#waiting) hear({ id, error });
    };
    this.#worker = worker;
    return worker;
  }
}

/** The worker's end. */
export function serveErrands<Errand>(
  run: (errand: Errand, watch: Required<Watch<unknown>>) => unknown,
): void {
  const stoppers = new Map<number, AbortController>();
  let queue = Promise.resolve();
  const send = (answer: Answer<unknown>): void => postMessage(answer);

  async function attend(id: number, errand: Errand, signal: AbortSignal): Promise<void> {
    try {
      // Orders to stop that are already on their way come first.
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return;
      send({
        id,
        result: await run(errand, { signal, onUpdate: (update) => send({ id, update }) }),
      });
    } catch (error) {
      send({ id, error: (error as Error).message });
    } finally {
      stoppers.delete(id);
    }
  }

  addEventListener("message", ({ data }: MessageEvent<Order<Errand>>) => {
    if ("stop" in data) return stoppers.get(data.stop)?.abort();
    const stopper = new AbortController();
    stoppers.set(data.id, stopper);
    queue = queue.then(() => attend(data.id, data.errand, stopper.signal));
  });
}
