import type { Study } from "./study.js";

/** Each step holds a whole tree, so large trees get fewer steps, but always one. */
const MOST_NODES = 1_000_000;

/** The studies as they were before the latest edits that removed or rearranged something. */
export class EditHistory {
  #steps: { readonly study: Study; readonly nodes: number }[] = [];

  get isEmpty(): boolean {
    return this.#steps.length === 0;
  }

  push(study: Study): void {
    this.#steps.push({ study, nodes: [...study.tree.nodes()].length });
    const total = (): number => this.#steps.reduce((sum, { nodes }) => sum + nodes, 0);
    while (this.#steps.length > 1 && total() > MOST_NODES) this.#steps.shift();
  }

  pop(): Study | undefined {
    return this.#steps.pop()?.study;
  }

  /** Any other change ends the history, since going back would lose that change. */
  clear(): void {
    this.#steps = [];
  }
}
