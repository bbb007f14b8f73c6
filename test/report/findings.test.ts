import type { Run, VectorResult } from '../../src/model/result.js';
import { findingsOf } from '../../src/report/findings.js';
import { failed, runOf, vector } from './runs.js';

/** Each finding's rule, then the rules folded into it. */
function grouped(vectors: VectorResult[], fields: Partial<Run> = {}): string[][] {
  return findingsOf(runOf(vectors, fields)).map(({ rule, also_failing }) => [
    rule,
    ...also_failing,
  ]);
}

test('checks that share a rule are one finding, shown by the vector with the shortest story', () => {
  const findings = findingsOf(
    runOf([
      vector('long', [failed('moves')], {
        calls: ['approve(alice, bob, 250): accepted', 'transfer(alice, bob, 250): accepted'],
      }),
      vector('short', [failed('moves'), failed('moves', { id: 'again' })]),
    ]),
  );
  expect(findings).toMatchObject([
    { rule: 'moves', gates: true, vectors: ['long', 'short'], example: { vector: 'short' } },
  ]);
});

test('a call that went the wrong way is the example, though its story is longer', () => {
  const calls = ['burn(alice, 250), signed by nobody, which is the longer story: accepted'];
  const [finding] = findingsOf(
    runOf([
      vector('zero', [failed('holder-signs')]),
      vector('unsigned', [failed('holder-signs', { id: 'outcome' })], { calls }),
    ]),
  );
  expect(finding.example.vector).toBe('unsigned');
});

test("an invariant and a vector's own assertion fold into the behaviour that explains them", () => {
  const checks = [
    failed('a', { category: 'state' }),
    failed('conserved', { category: 'invariant' }),
    failed('moves'),
  ];
  expect(grouped([vector('a', checks)])).toEqual([['moves', 'conserved', 'a']]);
});

test('a rule that also fails where nothing explains it stays a finding', () => {
  const conserved = failed('conserved', { category: 'invariant' });
  const vectors = [vector('a', [conserved, failed('moves')]), vector('b', [conserved])];
  expect(grouped(vectors)).toEqual([['moves'], ['conserved']]);
});

test('a rule folds when several findings explain it between them', () => {
  const conserved = failed('conserved', { category: 'invariant' });
  const vectors = [
    vector('a', [conserved, failed('burns')]),
    vector('b', [conserved, failed('moves')]),
    vector('c', [conserved, failed('moves')]),
  ];
  expect(grouped(vectors)).toEqual([['moves', 'conserved'], ['burns']]);
});

test('failures of different families are different defects', () => {
  const checks = [
    failed('moves'),
    failed('emits', { category: 'event' }),
    failed('asks', { category: 'authorization' }),
  ];
  expect(grouped([vector('a', checks)])).toEqual([['moves'], ['emits'], ['asks']]);
});

test('a wrong outcome explains every family, in its own vector only', () => {
  const vectors = [
    vector('a', [failed('emits', { category: 'event' }), failed('refuses', { id: 'outcome' })]),
    vector('b', [failed('moves')]),
  ];
  expect(grouped(vectors)).toEqual([['refuses', 'emits'], ['moves']]);
});

test('a warning never hides a gating failure', () => {
  const vectors = [
    vector('a', [
      failed('optional', { id: 'outcome', tier: 'interop' }),
      failed('conserved', { category: 'invariant', tier: 'safety' }),
    ]),
  ];
  expect(grouped(vectors)[0]?.[0]).toBe('conserved');
  expect(grouped(vectors, { fail_on: 'interop' })).toEqual([['optional', 'conserved']]);
});

test('an interface failure comes first and has no vector', () => {
  const missing = { ...failed('has-burn', { category: 'interface' }), method: 'burn' };
  const findings = findingsOf(runOf([vector('a', [failed('moves')])], { interface: [missing] }));
  expect(findings).toMatchObject([
    { rule: 'has-burn', method: 'burn', vectors: [], example: { vector: null } },
    { rule: 'moves' },
  ]);
});

test('waived and undecided checks are no findings', () => {
  const checks = [failed('x', { result: 'waived' }), failed('y', { result: 'undecided' })];
  expect(grouped([vector('a', checks)])).toEqual([]);
});
