import { compareReports, completedReport, parseReport } from '../../src/report/index.js';
import { digest, failed, runOf, vector } from './runs.js';

const reportOf = (results, fields = {}) =>
  completedReport(
    runOf(
      Object.entries(results).map(([id, result]) => vector(id, [failed(id, { result })])),
      fields,
    ),
  );
const rules = (findings) => findings.map(({ rule }) => rule);

test('a report is read back, and anything corrupt is nothing', async () => {
  const report = reportOf({ a: 'failed' });
  const json = JSON.stringify(report);
  expect(await parseReport(json)).toEqual(report);
  const wrongShape = JSON.stringify({ ...report, vectors: [{}] });
  for (const text of ['', 'null', '[]', json.slice(0, -9), wrongShape]) {
    expect(await parseReport(text)).toBeUndefined();
  }
});

test('only a check that passed can break, and only one that passes is fixed', () => {
  const base = { a: 'passed', b: 'failed', c: 'failed', d: 'failed', e: 'failed', f: 'undecided' };
  const now = { a: 'failed', b: 'passed', c: 'failed', d: 'waived', f: 'failed', g: 'failed' };
  const comparison = compareReports(reportOf(base), reportOf(now));
  expect(rules(comparison.broken)).toEqual(['a']);
  expect(rules(comparison.fixed)).toEqual(['b']);
  expect(rules(comparison.unconfirmed)).toEqual(['d', 'e']);
  expect(rules(comparison.unseen)).toEqual(['f', 'g']);
  expect(comparison.corpusDiffers).toBe(false);
});

test('a rule that is now folded into another finding is not fixed', () => {
  const run = (result) =>
    completedReport(
      runOf([vector('a', [failed('sum', { category: 'invariant' }), failed('moves', { result })])]),
    );
  const comparison = compareReports(run('passed'), run('failed'));
  expect(rules(comparison.broken)).toEqual(['moves']);
  expect([...comparison.fixed, ...comparison.unconfirmed]).toEqual([]);
});

test('costs are means over the vectors that both runs measured', () => {
  const costing = (id, cpu) =>
    vector(id, [], { cost: { cpu_instructions: cpu, memory_bytes: cpu * 2 } });
  const base = runOf([costing('a', 10), costing('b', 30), costing('c', 999), costing('d', 999)]);
  const now = runOf([costing('a', 20), costing('b', 40), vector('c', []), costing('e', 999)], {
    corpus_digest: digest('d'),
  });
  expect(compareReports(completedReport(base), completedReport(now))).toMatchObject({
    corpusDiffers: true,
    costs: [
      {
        method: 'transfer',
        vectors: 2,
        before: { cpu_instructions: 20, memory_bytes: 40 },
        after: { cpu_instructions: 30, memory_bytes: 60 },
      },
    ],
  });
});
