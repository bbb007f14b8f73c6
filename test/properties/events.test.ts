import type {
  Binding,
  WrittenEvent,
  EventField,
  EventTopic,
} from '../../src/corpus/documents/event.js';
import type { ContractEvent } from '../../src/model/call.js';
import { primitive, type PrimitiveName } from '../../src/model/value-type.js';
import { integer, symbol, VOID, type Value } from '../../src/model/value.js';
import {
  accepted,
  ALICE,
  behavior,
  BOB,
  CAROL,
  check,
  input,
  literal,
  INPUTS,
  resultOf,
  TOKEN,
  TRANSFER,
  type Scene,
} from './scene.js';

const topics = (...bindings: Binding[]): EventTopic[] =>
  [literal('transfer'), ...bindings].map((binding, index) => ({
    index,
    type: primitive(index === 0 ? 'symbol' : 'address'),
    binding,
  }));
const field = (
  name: string,
  type: PrimitiveName,
  binding: Binding,
  optional = false,
): EventField => ({ name, type: primitive(type), binding, optional });
const AMOUNT = field('amount', 'i128', input('amount'));
const LEFT = field('left', 'i128', { kind: 'state_after', resource: 'balance', target: 'from' });
const MUXED = field(
  'to_muxed_id',
  'u64',
  { kind: 'field', of: input('to'), field: 'muxed_id' },
  true,
);
const DEFINITION: WrittenEvent = {
  id: 'transfer',
  name: 'transfer',
  requirement: 'required',
  summary: 'It is announced.',
  occurrence: 'on_success',
  topics: topics(input('from'), input('to')),
  data: { format: 'scalar', fields: [AMOUNT] },
  cardinality: { min: 1, max: 1 },
};
const FEE: WrittenEvent = { ...DEFINITION, id: 'fee', name: 'fee' };

const amount = integer(250);
const event = (
  data: Value = amount,
  parties: Value[] = [ALICE, BOB],
  name = 'transfer',
): ContractEvent => ({ contract: TOKEN, topics: [symbol(name), ...parties], data });
const fee = event(amount, [], 'fee');
const vec = (...items: Value[]): Value => ({ kind: 'vec', items });
const map = (fields: Record<string, Value>): Value => ({
  kind: 'map',
  entries: Object.entries(fields).map(([key, value]) => [symbol(key), value]),
});

function emitting(events: ContractEvent[], changes: Partial<WrittenEvent> = {}): Scene {
  return {
    profile: { events: [{ ...DEFINITION, ...changes }, FEE] },
    method: { ...TRANSFER, events: ['transfer'] },
    call: accepted({ events }),
  };
}

describe('an expected event', () => {
  test('passes when it matches', async () => {
    expect(await resultOf('transfer-event', emitting([event()]))).toBe('passed');
  });

  test.each<[string, ContractEvent[], string]>([
    ['is missing', [], 'no event'],
    ['swaps the parties', [event(amount, [BOB, ALICE])], 'topic 1 is bob, not alice'],
    ['lacks a topic', [event(amount, [ALICE])], 'it has 2 topics, not 3'],
    ['has a trailing topic', [event(amount, [ALICE, BOB, CAROL])], 'it has 4 topics, not 3'],
    ['has another amount', [event(integer(249))], 'amount is 249, not 250'],
    [
      'has another integer type',
      [event(integer(250, 'u64'))],
      'amount is the u64 250, not of type i128',
    ],
    ['comes from another contract', [{ ...event(), contract: 'COTHER' }], 'from COTHER'],
  ])('fails when it %s', async (_, events, message) => {
    expect(await check('transfer-event', emitting(events))).toMatchObject({
      result: 'failed',
      actual: expect.stringContaining(message),
    });
  });

  const left = integer(750);
  test.each<[WrittenEvent['data']['format'], EventField[], Value[], Value[]]>([
    ['scalar', [AMOUNT], [amount], [vec(amount), map({ amount }), VOID]],
    [
      'vec',
      [AMOUNT, LEFT],
      [vec(amount, left)],
      [vec(left, amount), vec(amount), vec(amount, left, left), map({ amount, left })],
    ],
    [
      'map',
      [AMOUNT, LEFT],
      [map({ left, amount })],
      [vec(amount, left), map({ amount }), map({ amount, left, more: left })],
    ],
    ['either', [AMOUNT, LEFT], [vec(amount, left), map({ amount, left })], [amount]],
    [
      'either',
      [AMOUNT, MUXED],
      [amount, map({ amount }), map({ amount, to_muxed_id: VOID })],
      [map({ amount, to_muxed_id: integer(7, 'u64') })],
    ],
  ])('takes only its own forms of %s data (%#)', async (format, fields, good, bad) => {
    const judged = (data: Value) =>
      resultOf('transfer-event', emitting([event(data)], { data: { format, fields } }));
    expect(await Promise.all(good.map(judged))).toEqual(good.map(() => 'passed'));
    expect(await Promise.all(bad.map(judged))).toEqual(bad.map(() => 'failed'));
  });

  test('needs an optional field where the call gives it a value', async () => {
    const inputs = new Map(INPUTS).set('to', { ...BOB, muxedId: 7n });
    const judged = (data: Value) =>
      check('transfer-event', {
        ...emitting([event(data)], { data: { format: 'either', fields: [AMOUNT, MUXED] } }),
        inputs,
      });
    expect((await judged(amount))?.actual).toContain('to_muxed_id is missing');
    expect((await judged(map({ amount, to_muxed_id: integer(7, 'u64') })))?.result).toBe('passed');
  });

  test('may have more topics and keys where it is extensible', async () => {
    const extended = event(map({ amount, memo: VOID }), [ALICE, BOB, CAROL]);
    expect(
      await resultOf(
        'transfer-event',
        emitting([extended], { extensible: true, data: { format: 'map', fields: [AMOUNT] } }),
      ),
    ).toBe('passed');
  });

  test('is judged only if emitted where it is optional', async () => {
    const judged = (events: ContractEvent[]) =>
      resultOf('transfer-event', {
        profile: {
          events: [{ ...DEFINITION, requirement: 'optional' }],
          behaviors: [behavior({ expect_events: ['transfer'] })],
        },
        call: accepted({ events }),
      });
    expect([await judged([]), await judged([event(integer(1))])]).toEqual([undefined, 'failed']);
  });

  test('must be emitted even where its content cannot be worked out', async () => {
    const data = { format: 'scalar' as const, fields: [field('amount', 'i128', input('absent'))] };
    expect(await resultOf('transfer-event', emitting([event()], { data }))).toBe('not_applicable');
    expect(await resultOf('transfer-event', emitting([], { data }))).toBe('failed');
  });

  test('is compared with the values that the vector states', async () => {
    const stating = (value: number): Scene => ({
      ...emitting([event()]),
      expected: {
        outcome: 'success',
        events: { required: [{ event: 'transfer', data: [literal(value)] }] },
      },
    });
    expect(
      await Promise.all(
        [250, 251].map((value) => resultOf('transfer-event-as-stated', stating(value))),
      ),
    ).toEqual(['passed', 'failed']);
  });

  test('takes the most binding tier that expects it', async () => {
    const behaviors = (['interop', 'safety'] as const).map((tier) =>
      behavior({ id: tier, tier, expect_events: ['transfer'] }),
    );
    expect(
      (await check('transfer-event', { profile: { events: [DEFINITION], behaviors } }))?.tier,
    ).toBe('safety');
  });
});

describe('legacy topics', () => {
  const legacy = {
    tier: 'interop',
    summary: 'No admin.',
    topics: topics({ kind: 'unconstrained' }, input('from'), input('to')),
  } as const;
  const old = emitting([event(amount, [CAROL, ALICE, BOB])], { legacy });

  test('count as the event, with a finding at their own tier', async () => {
    expect(await resultOf('transfer-event', old)).toBe('passed');
    expect(await check('transfer-event-legacy', old)).toMatchObject({
      result: 'failed',
      tier: 'interop',
    });
    expect(await check('transfer-event-legacy', emitting([event()], { legacy }))).toBeUndefined();
  });

  test('satisfy a vector that states only the data', async () => {
    const required = [{ event: 'transfer', data: [literal(250)] }];
    expect(
      await resultOf('transfer-event-as-stated', {
        ...old,
        expected: { outcome: 'success', events: { required } },
      }),
    ).toBe('passed');
  });
});

describe('the events of a call', () => {
  test('are no more than the maximum, at the tier of an excess', async () => {
    const cardinality = { min: 1, max: 1, excess_tier: 'interop' } as const;
    expect(
      await resultOf(
        'transfer-event-count',
        emitting([event(), { ...event(), contract: 'COTHER' }]),
      ),
    ).toBe('passed');
    expect(
      await check('transfer-event-count', emitting([event(), event()], { cardinality })),
    ).toMatchObject({ result: 'failed', tier: 'interop', actual: '2 emitted' });
  });

  test('are no fewer than the minimum', async () => {
    const judged = (events: ContractEvent[]) =>
      resultOf('transfer-event', emitting(events, { cardinality: { min: 2, max: 2 } }));
    expect([await judged([event()]), await judged([event(), event()])]).toEqual([
      'failed',
      'passed',
    ]);
  });

  test.each<[string, ContractEvent[], boolean, string | undefined]>([
    ['pass in order', [event(), fee], false, 'passed'],
    ['fail out of order', [fee, event()], false, 'failed'],
    ['may lack the later one', [event()], false, undefined],
    ['need the later one where the order is strict', [event()], true, 'failed'],
  ])('%s', async (_, events, strict, result) => {
    expect(
      await resultOf(
        'transfer-event-order',
        emitting(events, { ordering: [{ before: 'fee', strict }] }),
      ),
    ).toBe(result);
  });

  test.each<[string, string, Scene]>([
    [
      'the vector',
      'no-fee-event',
      {
        profile: { events: [FEE] },
        expected: { outcome: 'success', events: { forbidden: ['fee'] } },
      },
    ],
    [
      'a behaviour',
      'moves.fee',
      { profile: { events: [FEE], behaviors: [behavior({ forbid_events: ['fee'] })] } },
    ],
    ['the profile', 'fee-event', { profile: { events: [{ ...FEE, requirement: 'forbidden' }] } }],
  ])('hold none that %s forbids, unless another contract emits it', async (_, id, scene) => {
    expect(await resultOf(id, { ...scene, call: accepted({ events: [fee] }) })).toBe('failed');
    expect(
      await resultOf(id, {
        ...scene,
        call: accepted({ events: [{ ...fee, contract: 'COTHER' }] }),
      }),
    ).toBe('passed');
  });
});
