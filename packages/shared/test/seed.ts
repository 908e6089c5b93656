import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 7910), numRuns: Number(process.env.RUNS ?? 200) });
