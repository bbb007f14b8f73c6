import { join } from 'node:path';
import { gatingRules } from '../runner/runs.js';
import { runRecognised } from '../standards/contracts.js';
import { interop } from './shared.js';

const { folder, describe } = interop('../cases/reported');

describe('a reported case fails where its twin passes', () => {
  test.each([
    ['vault-donation-captured', 'vault-donation-is-not-captured-by-mint'],
    ['nft-list-keeps-burnt', 'nft-burn-first'],
    ['feed-backdated-wins', 'feed-publish-late-into-gap'],
  ])('%s, in %s', async (name, vector) => {
    const runOf = (file) => runRecognised(join(folder, `${file}.wasm`), { only: [vector] });
    expect(gatingRules(await runOf(name))).toHaveLength(1);
    expect((await runOf(`good-${name}`)).status).toBe('CONFORMANT');
  });
});
