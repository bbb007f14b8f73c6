import { quirky, rulesWith, vectorsMatching, WITH_REGISTRY } from './quirky-tokens.js';
import { idsWith, run, scratchFile, undecidedIn } from './runs.js';

const token = (shape: string, ...quirks: string[]) =>
  scratchFile('token.wasm', quirky(shape, ...quirks));

const DEFECTS = [
  {
    defect: 'a mint whose amount has an odd name credits double',
    shape: 'two_initializers',
    quirks: ['MintCreditsDouble'],
    vector: 'mint-credits-new-holder',
    rule: 'mint-credits-recipient',
  },
  {
    defect: 'anyone can mint above a minimum',
    shape: 'plain',
    quirks: ['MintHasMinimum', 'MintOpen'],
    vector: 'mint-unsigned',
    rule: 'admin-authorizes-mint',
  },
  {
    defect: 'a second mint takes any signer',
    shape: 'many_mints',
    quirks: ['SecondMintOpen'],
    vector: 'mint-by-stranger',
    rule: 'mint-refuses-strangers',
  },
  {
    defect: 'a minter that is given as an option need not sign',
    shape: 'many_mints',
    quirks: ['NamedMinterUnsigned'],
    vector: 'mint-unsigned',
    rule: 'admin-authorizes-mint',
  },
  {
    defect: 'a batch loses a repeated recipient',
    shape: 'many_mints',
    quirks: ['BatchLosesRepeat'],
    vector: 'mint-credits-new-holder',
    rule: 'mint-credits-recipient',
  },
  {
    defect: 'a u128 amount is cast to a negative one',
    shape: 'many_mints',
    quirks: ['MintCastsAmount'],
    vector: 'mint-negative-amount',
    rule: 'mint-refuses-negative',
  },
  {
    defect: 'initialize is open, and init_fees is not',
    shape: 'two_initializers',
    quirks: ['InitializeOpen'],
    vector: 'initialize-again-grants-no-mint',
    rule: 'mint-refuses-strangers',
  },
  {
    defect: 'init_fees is open, and initialize is not',
    shape: 'two_initializers',
    quirks: ['InitFeesOpen'],
    vector: 'initialize-again-grants-no-mint',
    rule: 'mint-refuses-strangers',
  },
  {
    defect: 'a second initializer is open beside a constructor',
    shape: 'many_mints',
    quirks: ['InitFeesOpen'],
    vector: 'initialize-again-grants-no-mint',
    rule: 'mint-refuses-strangers',
  },
];

test.each(DEFECTS)('$vector fails where $defect', async ({ shape, quirks, vector, rule }) => {
  const result = await run(token(shape, ...quirks), { only: [vector] });
  expect(result.status).toBe('NON_CONFORMANT');
  expect(idsWith('failed', result)).toEqual([vector]);
  expect(rulesWith('failed', result)).toContain(rule);
});

test.each(['two_initializers', 'many_mints'])(
  '%s passes those vectors without its defects',
  async (shape) => {
    const only = [...new Set(DEFECTS.map(({ vector }) => vector))];
    const result = await run(token(shape), { only });
    expect(result.status).toBe('CONFORMANT');
    expect(idsWith('passed', result).sort()).toEqual(only.toSorted());
  },
);

describe.each([
  ['has a minimum', 'MintHasMinimum'],
  ['counts in whole tokens', 'MintsWholeTokens'],
])('a mint that %s', (_, oddity) => {
  test.each([
    ['replaces the balance', 'MintOverwrites', 'mint-credits-recipient'],
    ['is signed without its amount', 'MintSignatureOmitsAmount', 'admin-authorizes-mint-coverage'],
  ])('fails where it also %s', async (_, defect, rule) => {
    const result = await run(token('plain', oddity, defect), { only: vectorsMatching(/^mint-/) });
    expect(result.status).toBe('NON_CONFORMANT');
    expect(rulesWith('failed', result)).toContain(rule);
  });
});

describe('an open mint behind a registry', () => {
  const only = ['mint-unsigned'];
  const open = () => token('plain', 'MintAsksRegistry', 'MintOpen');

  test('is undecided while a stand-in answers, and the run asks for the real one', async () => {
    const result = await run(open(), { only });
    expect(result.status).toBe('INCONCLUSIVE');
    expect(undecidedIn(result)[0]).toMatch(/^mint-unsigned: .*`collaborators:`/);
  });

  test('fails once the config gives the registry', async () => {
    const result = await run(open(), { only, config: WITH_REGISTRY });
    expect(result.status).toBe('NON_CONFORMANT');
    expect(rulesWith('failed', result)).toContain('admin-authorizes-mint');
  });
});

describe('a declared mint that set-up cannot call', () => {
  const mints = ['mint-credits-new-holder', 'mint-unsigned'];
  const only = [...mints, 'transfer-moves-exact-amount'];
  const config = 'mint: { call: mint, args: { to: $actor, amount: $amount, code: 73412 } }\n';

  test('is undecided, and the run names the key that settles it', async () => {
    const result = await run(token('coupon'), { only });
    expect(result.status).toBe('INCONCLUSIVE');
    expect(idsWith('undecided', result)).toEqual(mints);
    expect(undecidedIn(result)[0]).toMatch(/`mint:`.*reaches-mint/);
  });

  test('passes with that key', async () => {
    const result = await run(token('coupon'), { only, config });
    expect(result.status).toBe('CONFORMANT');
    expect(idsWith('passed', result)).toEqual(only);
  });

  test('fails with that key where it is open', async () => {
    const result = await run(token('coupon', 'MintOpen'), { only, config });
    expect(result.status).toBe('NON_CONFORMANT');
    expect(rulesWith('failed', result)).toContain('admin-authorizes-mint');
  });

  test('is left unjudged by a waiver of reaches-mint, which counts', async () => {
    const waiver = 'waivers: [{ rule: reaches-mint, reason: Known. }]\n';
    const result = await run(token('coupon'), { only, config: waiver });
    expect(result).toMatchObject({
      status: 'CONFORMANT',
      waivers: [{ rule: 'reaches-mint', matched: mints.length }],
    });
    expect(idsWith('waived', result)).toEqual(mints);
    expect(result.not_judged?.functions).toContain('mint');
  });
});
