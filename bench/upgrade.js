import { medians, timeCli } from './process.js';

const ROUNDS = 7;
const CONTRACTS = 'test/contracts/upgrade-contracts';

/** Whole processes. The upgrade has a migration, and the fresh run is of the version that can be deployed. */
export async function benchUpgrade() {
  const [old, next] = [`${CONTRACTS}/coin.wasm`, `${CONTRACTS}/coin_moved.wasm`];
  const [fresh, upgrade] = await medians(ROUNDS, [
    async () => (await timeCli(['run', '--wasm', old])).ms,
    async () => (await timeCli(['run', '--wasm', next, '--upgrade-from', old])).ms,
  ]);
  return [
    { measure: 'run --upgrade-from', value: upgrade, unit: 'ms' },
    { measure: '  against a fresh run', value: upgrade / fresh, unit: 'times', most: 2 },
  ];
}
