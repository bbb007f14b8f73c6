import fc from 'fast-check';
import { marked } from 'marked';
import { ExecutionError } from '../../src/model/errors.js';
import {
  abortedReport,
  compareReports,
  completedReport,
  renderReport,
  renderSummary,
} from '../../src/report/index.js';
import { HOSTILE, reportHolding } from './hostile.js';
import { failed, runOf, vector } from './runs.js';

function tablesOf(markdown) {
  return marked
    .lexer(markdown)
    .filter(({ type }) => type === 'table')
    .map(({ header, rows }) =>
      [header, ...rows].map((row) => row.map(({ text }) => text.replaceAll('\u00a0', ' '))),
    );
}

const passed = (rule, fields = {}) => failed(rule, { result: 'passed', ...fields });

test("the table's rows and columns are the report's own methods and categories", () => {
  const vectors = [
    vector('a', [failed('x'), passed('y'), passed('z', { category: 'policy' })]),
    vector('b', [failed('w', { tier: 'interop', category: 'policy' })], { method: 'screen' }),
    vector('c', [], { method: 'burn', verdict: 'undecided' }),
  ];
  const [matrix, finding] = tablesOf(renderReport(completedReport(runOf(vectors)), 'markdown'));
  expect(matrix).toEqual([
    ['Method', 'Vectors', 'Behavior', 'Policy'],
    ['`transfer`', '❌ 1', '❌ 1 of 2', '✅ 1'],
    ['`burn`', '❓ 1', '', ''],
    ['`screen`', '⚠️ 1', '', '⚠️ 1'],
  ]);
  expect(finding[1]).toEqual(['❌', '`x`', '`balance(bob)`', '`750`', '`500 -> 740`']);
});

test('the comparison names what broke and what was fixed, and how costs moved', () => {
  const run = (broken, cpu_instructions) =>
    completedReport(
      runOf(
        ['a', 'b'].map((id) =>
          vector(id, [id === broken ? failed(id) : passed(id)], {
            cost: { cpu_instructions, memory_bytes: 5 },
          }),
        ),
      ),
    );
  const report = run('b', 1500);
  const base = { ...run('a', 2000), corpus_digest: 'sha256:other' };
  const summary = renderSummary([{ report, comparison: compareReports(base, report) }]);
  expect(summary).toContain('- **Broke:** `b` in `transfer`\n- **Fixed:** `a` in `transfer`');
  expect(summary).toContain('another corpus');
  expect(tablesOf(summary)[1][1]).toEqual(['`transfer`', '2,000 → 1,500 (−25.0%)', '5', '2']);
});

test('foreign text changes nothing outside code spans and blocks', () => {
  const skeleton = (text) => {
    const report = reportHolding(text);
    const comparison = compareReports(completedReport(runOf([])), report);
    const aborted = abortedReport(new ExecutionError(text.replaceAll('\n\n', '\n')), null);
    const summary = renderSummary([{ report, comparison }, { report: aborted }], {
      skipped: [{ wasm: text, reason: text }],
    });
    return marked.parse(summary).replace(/<code[^>]*>[^<]*<\/code>/g, '<code/>');
  };
  const plain = skeleton('plain');
  expect(plain).toContain('<td><code/></td>');
  const piece = fc.constantFrom(...'`|\\\n\r <>*_[]()@:#x', '```', '</details>', '~~~', '&lt;');
  const texts = fc.string({ unit: piece, minLength: 1 }).filter((text) => text.trim() !== '');
  fc.assert(
    fc.property(texts, (text) => {
      expect(skeleton(text)).toBe(plain);
    }),
    { seed: 1, numRuns: 300, examples: [[HOSTILE]] },
  );
});

describe('with little room', () => {
  const many = (prefix, tier) =>
    Array.from({ length: 20 }, (_, i) =>
      vector(`${prefix}-${i}`, [failed(`${prefix}-${i}`, { tier, actual: 'é'.repeat(200) })]),
    );
  const entry = (name, vectors) => ({
    report: completedReport(runOf(vectors, { subject: { kind: 'wasm', name, sha256: '' } })),
  });
  const entries = [
    entry('good.wasm', [vector('a', [passed('a')])]),
    entry('lax.wasm', [...many('warn', 'interop'), ...many('safety', 'safety')]),
    entry('bad.wasm', many('spec', 'spec')),
  ];

  test('every verdict and the worst findings stay, and the rest is counted', () => {
    const summary = renderSummary(entries, { maxBytes: 8000 });
    expect(summary).toMatch(/^# Estamora: 2 NON_CONFORMANT, 1 CONFORMANT\n[^]*`good.wasm`: CONF/);
    const shown = summary.match(/^### FAIL `spec-/gm).length;
    expect(summary).not.toMatch(/^### (WARN|FAIL `safety)/m);
    expect(summary).toMatch(new RegExp(`Cut to fit:.* ${40 - shown} findings, 20 warnings`));
  });

  test('no limit is ever passed', () => {
    fc.assert(
      fc.property(fc.nat(50_000), (maxBytes) => {
        const size = Buffer.byteLength(renderSummary(entries, { maxBytes }));
        expect(size).toBeLessThanOrEqual(maxBytes);
      }),
      { seed: 1, numRuns: 100, examples: [[0], [30]] },
    );
  });

  test('a huge value is clipped, and its finding stays', () => {
    const huge = entry('a.wasm', [vector('a', [failed('x', { actual: 'é'.repeat(100_000) })])]);
    expect(renderSummary([huge], { maxBytes: 65_535 })).toMatch(
      /### FAIL `x`[^]*é… \(99700 characters cut\)/,
    );
  });
});
