import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { medians, timeCli, timeNode } from './process.js';
import { releasedCli } from './released.js';

const ROUNDS = 3;
const TOKENS = 20;

/** Each has a custom section of its own, so that nothing parsed for one serves another. */
function writeTokens(folder) {
  mkdirSync(folder);
  const token = readFileSync('examples/token.wasm');
  for (let at = 0; at < TOKENS; at++) {
    const section = Buffer.from([0, 3, 1, 'n'.charCodeAt(0), at]);
    writeFileSync(join(folder, `token-${at}.wasm`), Buffer.concat([token, section]));
  }
}

export async function benchSeveral(folder) {
  writeTokens(join(folder, 'tokens'));
  const run = ['run', '--wasm', join(folder, 'tokens/*.wasm')];
  const [released, ms] = await medians(ROUNDS, [
    async () => (await timeNode([releasedCli(folder), ...run])).ms,
    async () => (await timeCli(run)).ms,
  ]);
  return [
    { measure: `${TOKENS} tokens in one command`, value: ms, unit: 'ms' },
    { measure: '  as fast as the released build', value: released / ms, unit: 'times', least: 1.5 },
  ];
}
