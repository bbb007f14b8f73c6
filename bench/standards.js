import { medians, timeCli } from './process.js';

const ROUNDS = 7;
const KINDS = ['vault', 'nft', 'feed'];

/** Whole processes, against the example token's. */
export async function benchStandards() {
  const files = [
    'examples/token.wasm',
    ...KINDS.map((kind) => `test/contracts/reference-${kind}-plain.wasm`),
  ];
  const [token, ...others] = await medians(
    ROUNDS,
    files.map((wasm) => async () => (await timeCli(['run', '--wasm', wasm])).ms),
  );
  return [
    { measure: 'run, of a token', value: token, unit: 'ms' },
    ...KINDS.map((kind, i) => ({
      measure: `  of the reference ${kind}`,
      value: others[i] / token,
      unit: 'times',
      most: 3,
    })),
  ];
}
