import type { Run } from '../../src/model/result.js';
import { reportDigest } from '../../src/report/digest.js';
import { failed, runOf, vector } from './runs.js';

const a = vector('a', [failed('x'), failed('y')]);
const b = vector('b', []);
const original = reportDigest(runOf([a, b]));

test('the digest ignores order, backend, cost, wording and versions', () => {
  const elsewhere = vector('a', [failed('y', { actual: 'GABC' }), failed('x')], {
    backend: 'rpc',
    calls: [],
    cost: { cpu_instructions: 1, memory_bytes: 1 },
  });
  const run = runOf([b, elsewhere], { backend: 'rpc', host: { version: '31', protocol: 31 } });
  expect(reportDigest(run)).toBe(original);
});

test.each<[string, Run]>([
  ["a vector's id", runOf([{ ...a, id: 'aa' }, b])],
  ['an outcome', runOf([{ ...a, outcome: 'unexpected_success' }, b])],
  ['a verdict', runOf([{ ...a, verdict: 'waived' }, b])],
  ["a check's id", runOf([vector('a', [failed('x'), failed('z')]), b])],
  ["a check's result", runOf([vector('a', [failed('x'), failed('y', { result: 'passed' })]), b])],
  ['an interface check', runOf([a, b], { interface: [{ ...failed('i'), method: 'burn' }] })],
])('the digest changes with %s', (_, run) => {
  expect(reportDigest(run)).not.toBe(original);
});
