/** A known command that cannot be obeyed. The manager gets its message after `ERROR`. */
export class Refusal extends Error {}
