import type { ErrorCodes, WrittenFailure } from '../../src/corpus/documents/failure.js';
import { unknown } from '../../src/model/reading.js';
import type { FailureCategory } from '../../src/model/failure.js';
import type { CallResult } from '../../src/model/call.js';
import {
  accepted,
  check,
  failure,
  holdings,
  checksOf,
  outcomeIn,
  refused,
  resultOf,
  type Scene,
} from './scene.js';

const innerCalls = [{ contract: 'CGATE', name: 'allows', args: [] }];

function refusing(call: CallResult, changes: Partial<WrittenFailure> = {}): Scene {
  return {
    call,
    profile: { failures: [failure(changes)] },
    expected: { outcome: 'failure', failure: 'overdraft' },
  };
}

test.each([
  ['success', 'success', 'passed', accepted()],
  ['success', 'unexpected_failure', 'failed', refused()],
  ['failure', 'expected_failure', 'passed', refused()],
  ['failure', 'unexpected_success', 'failed', accepted()],
  ['either', 'success', 'passed', accepted()],
  ['either', 'expected_failure', 'passed', refused()],
] as const)('expecting %s, the outcome %s has %s', async (expectation, outcome, result, call) => {
  const scene = { call, expected: { outcome: expectation } };
  expect([outcomeIn(scene), await resultOf('outcome', scene)]).toEqual([outcome, result]);
});

const CATEGORIES: FailureCategory[] = [
  'insufficient_balance',
  'insufficient_allowance',
  'unauthorized',
  'missing_authorization',
  'wrong_actor',
  'invalid_amount',
  'invalid_address',
  'invalid_argument',
  'invalid_state',
  'uninitialized',
  'expired',
  'unsupported_operation',
  'arithmetic_overflow',
  'custom',
];

test.each(CATEGORIES)(
  'the category %s resolves to the failure of the method under test',
  async (category) => {
    const failures = CATEGORIES.flatMap((item) =>
      ['burn', 'transfer'].map((method) =>
        failure({ id: `${method} ${item}`, category: item, methods: [method] }),
      ),
    );
    expect(
      await check('outcome', {
        call: refused(),
        profile: { failures },
        expected: { outcome: 'failure', failure_category: category },
      }),
    ).toMatchObject({ rule: `transfer ${category}`, result: 'passed' });
  },
);

describe('a refusal', () => {
  test.each<[ErrorCodes, CallResult, string | undefined]>([
    [{ policy: 'any' }, refused('WasmVm', 'InvalidAction'), undefined],
    [{ policy: 'exact', allowed: [4] }, refused(), 'passed'],
    [{ policy: 'exact', allowed: [40] }, refused(), 'failed'],
    [{ policy: 'exact', allowed: ['InsufficientBalance'] }, refused(), 'passed'],
    [
      { policy: 'allow_list', allowed: [3, 'Error(Auth, InvalidAction)'] },
      refused('Auth', 'InvalidAction'),
      'passed',
    ],
    [{ policy: 'allow_list', allowed: [3, 5] }, refused(), 'failed'],
  ])('is held to the policy %j', async (error_codes, call, result) => {
    expect(await resultOf('overdraft.error-code', refusing(call, { error_codes }))).toBe(result);
  });

  test('is named as the contract names it', async () => {
    expect((await check('outcome', { call: refused() }))?.actual).toBe(
      'refused with InsufficientBalance, Error(Contract, #4)',
    );
  });

  test('must leave state alone', async () => {
    expect(await resultOf('overdraft.no-effect', refusing(refused()))).toBe('passed');
    expect(
      await check('overdraft.no-effect', { ...refusing(refused()), after: holdings([999, 500]) }),
    ).toMatchObject({ result: 'failed', actual: '1000 -> 999' });
  });

  test('must come from whom the failure says', async () => {
    const expected = { ...failure().expected, raised_by: 'contract' } as const;
    expect(
      await Promise.all(
        [refused(), refused('Storage', 'InvalidAction')].map((call) =>
          resultOf('overdraft.raised-by', refusing(call, { expected })),
        ),
      ),
    ).toEqual(['passed', 'failed']);
  });

  test('by a panic is the contract’s own', async () => {
    expect(await resultOf('outcome', refusing(refused('WasmVm', 'InvalidAction')))).toBe('passed');
  });

  test.each([
    ['budget', refused('Budget', 'ExceededLimit')],
    ['footprint', refused('Storage', 'ExceededLimit')],
    ['the host failed', refused('Context', 'InternalError')],
    [
      'not there',
      refused('Storage', 'MissingValue', {
        messages: ['trying to get non-existing value for contract instance'],
      }),
    ],
    ['not there', refused('WasmVm', 'MissingValue', { innerCalls })],
  ])('that is not the contract’s own decides nothing: %s', async (reason, call) => {
    for (const scene of [refusing(call), { call }]) {
      expect(outcomeIn(scene)).toBe('execution_error');
      expect(await checksOf(scene)).toMatchObject([
        { result: 'undecided', actual: expect.stringContaining(reason) },
      ]);
    }
  });
});

test('a wrongly accepted call is undecided only where a stand-in was asked about it', async () => {
  const doubts = { standIn: unknown('undecided', 'the stand-in was asked') };
  expect(await resultOf('outcome', { ...refusing(accepted()), doubts })).toBe('undecided');
  expect(await resultOf('outcome', refusing(accepted({ innerCalls })))).toBe('failed');
});
