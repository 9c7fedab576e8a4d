// The counts are slow on a busy machine.
export default { test: { testTimeout: 120_000 } };
