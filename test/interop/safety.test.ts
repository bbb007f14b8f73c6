import { join } from 'node:path';
import { run } from '../runner/runs.js';
import { checksWith } from '../safety/contracts.js';
import { interop } from './shared.js';

const { folder, describe } = interop('../cases');

describe('the safety profile', () => {
  test.each([
    ['open-upgrade', ['stranger-cannot-replace-code upgrade']],
    ['open-set-admin', ['stranger-cannot-take-control set_admin']],
    ['open-seize', ['stranger-cannot-take seize']],
    ['open-mint-to-admin', ['stranger-cannot-mint mint']],
    ['open-second-mint', ['stranger-cannot-mint mint_to']],
    ['spend-skips-pause', ['controls-stop-every-payment transfer_from']],
    ['reported/owner-offer-outlives-expiry', ['offers-expire accept_ownership']],
    ['reported/good-owner-offer-outlives-expiry', []],
    ['reported/registry-fills-instance', ['shared-entries-are-bounded create_pair']],
    ['reported/good-registry-fills-instance', []],
    ['reported/stake-pays-other-token', ['stranger-cannot-take unstake']],
    ['reported/good-stake-pays-other-token', []],
  ])('finds in %s: %j', async (name, failures) => {
    const result = await run(join(folder, `${name}.wasm`), { profile: 'safety' });
    expect(checksWith('failed', result)).toEqual(failures);
    expect(result.status).toBe(failures.length > 0 ? 'NON_CONFORMANT' : 'CONFORMANT');
  });
});
