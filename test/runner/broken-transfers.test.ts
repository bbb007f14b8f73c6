import { explore } from '../../src/index.js';
import { findingsOf } from '../../src/report/findings.js';
import { quirky, rulesWith, WITH_REGISTRY } from './quirky-tokens.js';
import { idsWith, run, scratchFile } from './runs.js';

const tokenWith = (...quirks: string[]) => scratchFile('token.wasm', quirky('plain', ...quirks));

const DEFECTS = [
  {
    defect: 'a holder is its own spender without signing',
    quirks: ['HolderSpendsUnsigned'],
    vector: 'transfer-from-by-holder-without-allowance',
    rule: 'spender-authorizes-transfer-from',
  },
  {
    defect: "the admin's balance moves without a signature",
    quirks: ['AdminSendsUnsigned'],
    vector: 'transfer-by-admin-unsigned',
    rule: 'holder-authorizes-transfer',
  },
  {
    defect: 'what is sent to the token vanishes',
    quirks: ['SentToTokenVanishes'],
    vector: 'transfer-to-token',
    rule: 'transfer-moves-amount',
  },
  {
    defect: 'a spend back to the holder ignores the balance',
    quirks: ['SpendBackIgnoresBalance'],
    vector: 'transfer-from-back-beyond-balance',
    rule: 'transfer-from-back-refuses-overdraft',
  },
  {
    defect: 'a large transfer under a cap loses its high bits',
    quirks: ['Capped', 'LosesHighBits'],
    vector: 'transfer-of-the-most',
    rule: 'transfer-moves-amount',
  },
  {
    defect: 'a large transfer under a cap needs no signature',
    quirks: ['Capped', 'LargeSendsUnsigned'],
    vector: 'transfer-of-the-most-unsigned',
    rule: 'holder-authorizes-transfer',
  },
  {
    defect: 'the supply traps after a burn',
    quirks: ['SupplyTrapsAfterBurn'],
    vector: 'burn-removes-exact-amount',
    rule: 'burn-lowers-supply',
  },
  {
    defect: 'a getter stops transfers from debiting',
    quirks: ['GetterArmsTransfer'],
    vector: 'transfer-after-getters',
    rule: 'transfer-moves-amount',
  },
];

test.each(DEFECTS)('$vector fails where $defect', async ({ quirks, vector, rule }) => {
  const result = await run(tokenWith(...quirks), { only: [vector, 'transfer-moves-exact-amount'] });
  expect(result.status).toBe('NON_CONFORMANT');
  expect(idsWith('failed', result)).toEqual([vector]);
  expect(rulesWith('failed', result)).toContain(rule);
});

test('the token passes those vectors without its defects', async () => {
  const only = DEFECTS.map(({ vector }) => vector);
  const result = await run(tokenWith(), { only });
  expect(result.status).toBe('CONFORMANT');
  expect(idsWith('passed', result).sort()).toEqual(only.toSorted());
});

test('explore finds a getter that stops transfers from debiting, and keeps its call', async () => {
  const search = new AbortController();
  const { findings } = await explore({
    wasm: tokenWith('GetterArmsTransfer'),
    seed: 3,
    signal: search.signal,
    onFinding: () => search.abort(),
  });
  expect(findings[0]).toMatchObject({
    rule: expect.stringMatching(/^transfer/),
    calls: expect.arrayContaining(['decimals(): accepted']),
  });
});

describe('an authorization whose root is not the call', () => {
  const options = { config: WITH_REGISTRY, only: ['transfer-moves-exact-amount'] };

  test('is an interop warning', async () => {
    const result = await run(tokenWith('RegistryAsksHolder'), options);
    expect(result.status).toBe('CONFORMANT');
    expect(findingsOf(result)).toContainEqual(
      expect.objectContaining({
        rule: 'holder-authorizes-transfer-at-root',
        tier: 'interop',
        gates: false,
      }),
    );
  });

  test('is not held against a token that asks the holder itself', async () => {
    const result = await run(tokenWith(), options);
    expect(idsWith('passed', result)).toEqual(options.only);
    expect(rulesWith('failed', result)).toEqual([]);
  });
});
