import { quote } from "@queenstone/core/internal";

/** The values in a link. Each reader refuses a wrong one by its key. */
export class Fields {
  readonly #values: Record<string, string>;

  constructor(values: Record<string, string>) {
    this.#values = values;
  }

  text(key: string): string {
    return this.#values[key]!;
  }

  whole(key: string, least: number, most: number): number {
    const value = /^\d+$/.test(this.text(key)) ? Number(this.text(key)) : Number.NaN;
    return value >= least && value <= most ? value : this.refuse(key);
  }

  oneOf<Choice extends string>(key: string, choices: readonly Choice[]): Choice {
    return choices.find((choice) => choice === this.text(key)) ?? this.refuse(key);
  }

  flag(key: string): boolean {
    return this.oneOf(key, ["false", "true"]) === "true";
  }

  refuse(key: string): never {
    throw new Error(`${key} cannot be ${quote(this.text(key))}`);
  }
}
