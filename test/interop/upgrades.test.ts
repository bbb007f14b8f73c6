import { join } from 'node:path';
import { checksWith } from '../safety/contracts.js';
import { upgrade } from '../upgrade/contracts.js';
import { interop } from './shared.js';

const { folder, describe } = interop('../cases');

describe('an upgrade', () => {
  test.each([
    ['good', 'v2-good', undefined],
    ['good', 'v2-loses-supply', 'upgrade-keeps-answers total_supply'],
    ['good', 'v2-loses-admin', 'upgrade-keeps-privileges mint'],
    ['reported/good-v1', 'reported/v2-record-gains-field', 'upgrade-keeps-answers allowance'],
    ['reported/good-v1', 'reported/good-v2-record-gains-field', undefined],
  ])('of %s to %s has the failure %s', async (old, next, failure) => {
    const result = await upgrade(join(folder, `${old}.wasm`), join(folder, `${next}.wasm`), {
      profile: failure ? 'safety' : 'sep-41',
    });
    expect(checksWith('failed', result)).toEqual(failure ? expect.arrayContaining([failure]) : []);
    expect(result.status).toBe(failure ? 'NON_CONFORMANT' : 'CONFORMANT');
  });
});
