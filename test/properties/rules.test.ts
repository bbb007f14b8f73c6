import type { WrittenBehavior } from '../../src/corpus/documents/behavior.js';
import type { WrittenInvariant } from '../../src/corpus/documents/invariant.js';
import { unknown } from '../../src/model/reading.js';
import { integer } from '../../src/model/value.js';
import {
  accepted,
  actor,
  balance,
  BALANCE,
  behavior,
  check,
  compare,
  failure,
  FALSE,
  holdings,
  INAPPLICABLE,
  input,
  literal,
  checksOf,
  refused,
  resultOf,
  TRUE,
  UNDECIDED,
  type Scene,
} from './scene.js';

type Body<Kind = WrittenInvariant> = Kind extends WrittenInvariant
  ? Omit<Kind, 'id' | 'summary' | 'scope'> & Partial<Pick<Kind, 'scope'>>
  : never;

function under(body: Body, scene: Scene = {}): Scene {
  const invariant: WrittenInvariant = {
    id: 'it',
    summary: 'It holds.',
    scope: { methods: ['*'], outcomes: ['success', 'failure'] },
    ...body,
  };
  return { ...scene, profile: { ...scene.profile, invariants: [invariant] } };
}

const resource = 'balances';
const CONSERVED: Body = { kind: 'conservation', resource };
type Amounts = [number, number, number?];

describe('an invariant, from balances of 1000 and 500', () => {
  test.each<[string, Body, Amounts, Amounts]>([
    ['conservation', CONSERVED, [750, 750], [750, 751]],
    [
      'a total that may not rise',
      { kind: 'monotonic', resource, direction: 'non_increasing' },
      [750, 750],
      [750, 751],
    ],
    [
      'a total that may not fall',
      { kind: 'monotonic', resource, direction: 'non_decreasing' },
      [750, 750],
      [750, 749],
    ],
    [
      'bounds',
      {
        kind: 'bounds',
        resource,
        predicate: compare({ kind: 'resource_member' }, 'greater_or_equal', literal(0)),
      },
      [0, 1500],
      [0, 1501, -1],
    ],
    [
      'a frame',
      { kind: 'frame', resource, except: [balance(input('from')), balance(input('to'))] },
      [750, 750],
      [750, 749, 1],
    ],
    [
      'a predicate',
      { kind: 'predicate', predicate: compare(balance(actor('bob')), 'equal', literal(750)) },
      [0, 750],
      [0, 749],
    ],
    ['unchanged state', { kind: 'state_unchanged' }, [1000, 500], [1000, 500, 1]],
  ])('of %s holds up to its edge', async (_, body, good, bad) => {
    expect(
      await Promise.all(
        [good, bad].map((after) => resultOf('it', under(body, { after: holdings(after) }))),
      ),
    ).toEqual(['passed', 'failed']);
  });

  test('of conservation gives both sides', async () => {
    expect(await check('it', under(CONSERVED, { after: holdings([750, 740]) }))).toMatchObject({
      expected: '1500',
      actual: '1500 -> 1490 (alice was debited 250, bob was credited 240)',
    });
  });

  test('that authorization blocks mutation is judged only of a call not rightly signed', async () => {
    const body: Body = { kind: 'authorization_blocks_mutation' };
    expect(await check('it', under(body))).toBeUndefined();
    expect(
      await resultOf(
        'it',
        under(body, { expected: { outcome: 'failure', failure_category: 'wrong_actor' } }),
      ),
    ).toBe('failed');
  });

  test('of unchanged state sees a broken getter behind an undecided one', async () => {
    const after = holdings([
      unknown('undecided', 'no budget'),
      unknown('not_applicable', 'refused', 'balance'),
    ]);
    expect(await check('it', under({ kind: 'state_unchanged' }, { after }))).toMatchObject({
      result: 'failed',
      subject: 'balance(bob)',
    });
  });

  test('of unchanged state is no pass where nothing was observed', async () => {
    expect(
      await resultOf(
        'it',
        under({ kind: 'state_unchanged' }, { before: new Map(), after: new Map() }),
      ),
    ).toBe('not_applicable');
  });

  test.each<WrittenInvariant['scope']>([
    { methods: ['burn'], outcomes: ['success'] },
    { methods: ['transfer'], outcomes: ['failure'] },
  ])('outside its scope %j is judged only where it is named', async (scope) => {
    const body = { ...CONSERVED, scope };
    expect(await check('it', under(body))).toBeUndefined();
    expect(
      await resultOf('it', under(body, { expected: { outcome: 'success', invariants: ['it'] } })),
    ).toBe('passed');
    expect(
      await resultOf(
        'it',
        under(body, { profile: { behaviors: [behavior({ invariants: ['it'] })] } }),
      ),
    ).toBe('passed');
  });

  test('keeps its own tier in a laxer vector', async () => {
    expect((await check('it', under(CONSERVED, { vector: { tier: 'interop' } })))?.tier).toBe(
      'spec',
    );
    expect((await check('it', under({ ...CONSERVED, severity: 'warning' })))?.tier).toBe('interop');
  });
});

describe('a behaviour', () => {
  const judged = (changes: Partial<WrittenBehavior>, scene: Scene = {}) =>
    resultOf('moves', {
      ...scene,
      profile: {
        failures: [failure()],
        behaviors: [behavior({ postconditions: [FALSE], ...changes })],
      },
    });

  test.each<[string, Partial<WrittenBehavior>, string | undefined]>([
    [
      'applies by the state before the call',
      { preconditions: [compare(balance(input('from')), 'equal', literal(1000))] },
      'failed',
    ],
    ['does not apply where one precondition is false', { preconditions: [TRUE, FALSE] }, undefined],
    ['does not apply to another method', { method: 'burn' }, undefined],
    ['does not apply to another outcome', { kind: 'failure' }, undefined],
    ['is undecided where a precondition is', { preconditions: [UNDECIDED] }, 'undecided'],
    [
      'is set aside by a precondition that does not apply',
      { preconditions: [UNDECIDED, INAPPLICABLE] },
      undefined,
    ],
  ])('%s', async (_, changes, result) => {
    expect(await judged(changes)).toBe(result);
  });

  test('of failure must name the expected failure', async () => {
    const scene: Scene = {
      call: refused(),
      expected: { outcome: 'failure', failure: 'overdraft' },
    };
    expect(await judged({ kind: 'failure', expect_failures: ['overdraft'] }, scene)).toBe('failed');
    expect(await judged({ kind: 'failure', expect_failures: ['other'] }, scene)).toBeUndefined();
  });

  test('follows what happened where either outcome will do', async () => {
    const expected = { outcome: 'either' } as const;
    expect([
      await judged({}, { expected }),
      await judged({}, { expected, call: refused() }),
    ]).toEqual(['failed', undefined]);
  });

  test('has each postcondition reported singly', async () => {
    const checks = await checksOf({
      profile: { behaviors: [behavior({ postconditions: [TRUE, FALSE] })] },
    });
    expect(
      checks.filter(({ id }) => id.startsWith('moves')).map(({ id, result }) => [id, result]),
    ).toEqual([
      ['moves', 'passed'],
      ['moves.2', 'failed'],
    ]);
  });
});

test('a result must have the expected value and the declared type', async () => {
  const results = await Promise.all(
    [integer(5), integer(6), integer(5, 'u32')].map((value) =>
      resultOf('returns', {
        method: BALANCE,
        call: accepted({ value }),
        expected: { outcome: 'success', returns: literal(5) },
      }),
    ),
  );
  expect(results).toEqual(['passed', 'failed', 'failed']);
});
