import type { WrittenAuthorizationRule } from '../../src/corpus/documents/authorization.js';
import type { AuthorizationRequest } from '../../src/model/call.js';
import { unknown } from '../../src/model/reading.js';
import { integer, type Value } from '../../src/model/value.js';
import {
  accepted,
  ALICE,
  BOB,
  check,
  holdings,
  resultOf,
  signedBy,
  TOKEN,
  type Scene,
} from './scene.js';

const RULE: WrittenAuthorizationRule = {
  id: 'holder',
  summary: 'The holder signs.',
  methods: ['transfer'],
  actor: { kind: 'argument', argument: 'from' },
  coverage: { mode: 'at_least', arguments: ['to', 'amount'], tier: 'safety' },
  unauthorized: { kind: 'fail', failure: 'unsigned' },
  wrong_actor: { kind: 'fail', failure: 'unsigned' },
  replay_sensitive: true,
};
const amount = integer(250);

function asking(
  asked: AuthorizationRequest[],
  changes: Partial<WrittenAuthorizationRule> = {},
): Scene {
  return { profile: { authorization: [{ ...RULE, ...changes }] }, call: accepted({ asked }) };
}

describe('who is asked', () => {
  test.each([
    ['alice', 'passed', [signedBy(ALICE)]],
    ['bob', 'failed', [signedBy(BOB)]],
    ['nobody', 'failed', []],
  ])('asking %s for the funds of alice has %s', async (actual, result, asked) => {
    expect(await check('holder', asking(asked))).toMatchObject({
      result,
      expected: 'alice',
      actual,
    });
  });

  test('a call that is seen to do nothing needs nobody', async () => {
    expect(await check('holder', { ...asking([]), after: holdings([1000, 500]) })).toBeUndefined();
  });

  test('a call is not excused because nothing was observed', async () => {
    expect(await resultOf('holder', { ...asking([]), before: new Map(), after: new Map() })).toBe(
      'failed',
    );
  });

  test('a stand-in that was consulted might have asked', async () => {
    const doubts = { standIn: unknown('undecided', 'the stand-in was asked') };
    expect(await resultOf('holder', { ...asking([]), doubts })).toBe('undecided');
  });

  test('a second signer fails, at the tier for other signers', async () => {
    expect(await resultOf('no-other-signer', asking([signedBy(ALICE)]))).toBe('passed');
    expect(
      await check(
        'no-other-signer',
        asking([signedBy(ALICE), signedBy(BOB)], { other_signers_tier: 'interop' }),
      ),
    ).toMatchObject({
      result: 'failed',
      tier: 'interop',
      expected: 'only alice',
      actual: 'alice, bob',
    });
  });

  test('a method that is open to all asks nobody', async () => {
    const judged = (asked: AuthorizationRequest[]) =>
      resultOf('no-other-signer', asking(asked, { actor: { kind: 'none' } }));
    expect([await judged([]), await judged([signedBy(ALICE)])]).toEqual(['passed', 'failed']);
  });
});

describe('a rule that lists the amount', () => {
  test.each([
    ['exact', 'failed', 'passed', 'failed', 'passed'],
    ['at_least', 'failed', 'passed', 'passed', 'passed'],
    ['at_most', 'passed', 'passed', 'failed', 'passed'],
  ] as const)(
    'as %s: less has %s, the same %s, more %s, and everything %s',
    async (mode, ...results) => {
      const memo = integer(9, 'u32');
      const inputs = new Map<string, Value>([
        ['from', ALICE],
        ['to', BOB],
        ['amount', amount],
        ['memo', memo],
      ]);
      const judged = (args: Value[]) =>
        resultOf('holder-coverage', {
          ...asking([signedBy(ALICE, args)], { coverage: { mode, arguments: ['amount'] } }),
          inputs,
          sent: { contract: TOKEN, name: 'transfer', args: [...inputs.values()] },
        });
      expect(
        await Promise.all([[], [amount], [BOB, amount], [ALICE, BOB, amount, memo]].map(judged)),
      ).toEqual(results);
    },
  );

  test('says which arguments were signed, at its own tier', async () => {
    expect(await check('holder-coverage', asking([signedBy(ALICE, [BOB])]))).toMatchObject({
      result: 'failed',
      tier: 'safety',
      expected: 'at least to, amount',
      actual: 'from, to',
    });
  });

  test('finds arguments inside a signed tuple', async () => {
    expect(
      await resultOf(
        'holder-coverage',
        asking([signedBy(ALICE, [{ kind: 'vec', items: [BOB, amount] }])]),
      ),
    ).toBe('passed');
  });

  test('counts what is signed in a call that the contract forwards', async () => {
    const calls = [{ contract: 'COTHER', name: 'transfer', args: [BOB, amount] }];
    expect(await resultOf('holder-coverage', asking([{ address: ALICE.value, calls }]))).toBe(
      'passed',
    );
  });

  test('neither passes nor blames a signed digest', async () => {
    expect(
      await resultOf(
        'holder-coverage',
        asking([signedBy(ALICE, [{ kind: 'bytes', value: 'ab' }])]),
      ),
    ).toBe('not_applicable');
  });
});
