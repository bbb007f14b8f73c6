import type { Check, InterfaceCheck } from '../../src/model/result.js';
import type { Judged } from '../../src/scenarios/judged.js';
import { settle } from '../../src/runner/verdicts.js';
import { failed } from '../report/runs.js';

function judged(checks: Check[], fields: Partial<Judged> = {}): Judged {
  return {
    id: 'a-vector',
    title: 'A vector',
    method: 'transfer',
    tier: 'spec',
    outcome: 'success',
    backend: 'embedded',
    calls: [],
    depends_on: [],
    checks,
    ...fields,
  };
}

const check = (result: Check['result'], fields: Partial<Check> = {}) =>
  failed(`${result}-rule`, { result, ...fields });
const stopped = (obstacle: Judged['obstacle'], fields: Partial<Judged> = {}) =>
  judged([], { id: 'stopped', obstacle, reason: 'no funds', ...fields });

const [PASS, FAIL, DOUBT] = [check('passed'), check('failed'), check('undecided')];
const INTEROP = { tier: 'interop' } as const;
const BLOCKED = { blocked_by: 'transfer' };
const PASSING = judged([PASS], { id: 'passing' });
const MISSING: InterfaceCheck = {
  ...failed('has-burn', { category: 'interface' }),
  method: 'burn',
};

interface Row {
  name: string;
  vectors: Judged[];
  interface?: InterfaceCheck[];
  waive?: { rule: string } | { vector: string };
  failOn?: Check['tier'];
  verdicts: string[];
  status: string;
}

test.each<Row>([
  {
    name: 'checks that hold conform',
    vectors: [PASSING],
    verdicts: ['passed'],
    status: 'CONFORMANT',
  },
  {
    name: 'a failure outweighs a doubt',
    vectors: [judged([PASS, DOUBT, FAIL])],
    verdicts: ['failed'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'a doubt outweighs a pass',
    vectors: [judged([PASS, DOUBT])],
    verdicts: ['undecided'],
    status: 'INCONCLUSIVE',
  },
  {
    name: 'a vector that could not run is no pass',
    vectors: [PASSING, stopped('undecided')],
    verdicts: ['passed', 'undecided'],
    status: 'INCONCLUSIVE',
  },
  {
    name: 'an interop vector that could not run leaves the gating rules unjudged',
    vectors: [PASSING, stopped('undecided', INTEROP)],
    verdicts: ['passed', 'undecided'],
    status: 'INCONCLUSIVE',
  },
  {
    name: 'a vector that does not apply does not gate',
    vectors: [PASSING, stopped('not_applicable')],
    verdicts: ['passed', 'not_applicable'],
    status: 'CONFORMANT',
  },
  {
    name: 'a run in which nothing applied is inconclusive',
    vectors: [stopped('not_applicable')],
    verdicts: ['not_applicable'],
    status: 'INCONCLUSIVE',
  },
  {
    name: 'a failed interface check gates by itself',
    vectors: [PASSING],
    interface: [MISSING],
    verdicts: ['passed'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'an interop check in a spec vector only warns',
    vectors: [judged([check('failed', INTEROP)])],
    verdicts: ['passed'],
    status: 'CONFORMANT',
  },
  {
    name: 'an interop check gates when asked to',
    vectors: [judged([check('failed', INTEROP)])],
    failOn: 'interop',
    verdicts: ['failed'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'an interop vector fails without gating',
    vectors: [judged([check('failed', INTEROP)], INTEROP)],
    verdicts: ['failed'],
    status: 'CONFORMANT',
  },
  {
    name: 'a spec check gates in an interop vector',
    vectors: [judged([FAIL], INTEROP)],
    verdicts: ['failed'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'a vector blocked by a method that failed does not apply',
    vectors: [judged([FAIL]), stopped('undecided', BLOCKED)],
    verdicts: ['failed', 'not_applicable'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'a wrong event does not explain a blocked vector',
    vectors: [judged([check('failed', { category: 'event' })]), stopped('undecided', BLOCKED)],
    verdicts: ['failed', 'undecided'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'a warning does not explain a blocked vector',
    vectors: [judged([check('failed', INTEROP)]), stopped('undecided', BLOCKED)],
    verdicts: ['passed', 'undecided'],
    status: 'INCONCLUSIVE',
  },
  {
    name: 'a waived rule does not gate',
    vectors: [judged([FAIL])],
    waive: { rule: FAIL.rule },
    verdicts: ['waived'],
    status: 'CONFORMANT',
  },
  {
    name: 'a waived rule leaves the others to gate',
    vectors: [judged([FAIL, failed('another')])],
    waive: { rule: FAIL.rule },
    verdicts: ['failed'],
    status: 'NON_CONFORMANT',
  },
  {
    name: 'a waived vector covers its failures and doubts',
    vectors: [judged([FAIL, DOUBT])],
    waive: { vector: 'a-vector' },
    verdicts: ['waived'],
    status: 'CONFORMANT',
  },
  {
    name: 'a vector that could not run can be waived',
    vectors: [PASSING, stopped('undecided')],
    waive: { vector: 'stopped' },
    verdicts: ['passed', 'waived'],
    status: 'CONFORMANT',
  },
  {
    name: 'an interface check can be waived',
    vectors: [PASSING],
    interface: [MISSING],
    waive: { rule: MISSING.rule },
    verdicts: ['passed'],
    status: 'CONFORMANT',
  },
  {
    name: 'a waiver leaves a pass a pass',
    vectors: [PASSING],
    waive: { vector: 'passing' },
    verdicts: ['passed'],
    status: 'CONFORMANT',
  },
])('$name', (row) => {
  const waivers = row.waive ? [{ ...row.waive, reason: 'Known.' }] : [];
  const settled = settle(row.interface ?? [], row.vectors, waivers, row.failOn ?? 'safety');
  expect(settled.vectors.map(({ verdict }) => verdict)).toEqual(row.verdicts);
  expect(settled.status).toBe(row.status);
});

test('a blocked vector and a blocked check cite the first rule that the method broke', () => {
  const { vectors } = settle(
    [],
    [
      judged([failed('first'), failed('second')]),
      stopped('undecided', BLOCKED),
      judged([check('undecided', { ...BLOCKED, actual: 'refused' })]),
    ],
    [],
    'safety',
  );
  expect(vectors[1]).toMatchObject({
    outcome: null,
    reason: 'blocked by the finding first: no funds',
  });
  expect(vectors[2]?.checks).toMatchObject([
    { result: 'not_applicable', actual: 'blocked by the finding first: refused' },
  ]);
});
