import { SaxesParser } from 'saxes';
import { ExecutionError } from '../../src/model/errors.js';
import {
  abortedReport,
  completedReport,
  printableLine,
  renderReports,
} from '../../src/report/index.js';
import { HOSTILE, hostileReport } from './hostile.js';
import { failed, runOf, vector } from './runs.js';

/** The elements in order. Saxes throws on whatever is not well-formed. */
function elementsOf(reports, skipped = []) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) =>
    elements.push({ tag: name, ...attributes, text: '' }),
  );
  parser.on('text', (text) => elements.length > 0 && (elements.at(-1).text += text));
  parser.write(renderReports(reports, 'junit', {}, skipped)).close();
  return elements.filter(({ tag }) => !tag.startsWith('propert'));
}

test('each vector and interface check is a case, which fails only if it gates', () => {
  const vectors = [
    vector('true', []),
    vector('gating', [failed('x')]),
    vector('lax', [failed('y', { tier: 'interop' })]),
    ...['undecided', 'waived', 'not_applicable'].map((verdict) =>
      vector(verdict, [], { verdict, reason: 'why' }),
    ),
  ];
  const missing = { ...failed('burn-signature', { category: 'interface' }), method: 'burn' };
  const [all, suite, ...rest] = elementsOf([
    completedReport(runOf(vectors, { interface: [missing] })),
  ]);
  expect(all).toMatchObject({ tests: '7', failures: '2', errors: '1' });
  expect(suite).toMatchObject({ name: 'token.wasm', tests: '7', skipped: '2' });
  expect(rest.map(({ tag, name }) => name ?? `<${tag}>`).join(' ')).toBe(
    'interface: burn-signature <failure> true gating <failure> lax <system-out> undecided <error> waived <skipped> not_applicable <skipped>',
  );
  expect(rest[4].message).toBe('balance(bob): 500 -> 740, expected 750');
});

test('an aborted or empty inconclusive run is an error, and a skipped contract is named', () => {
  const reports = [
    abortedReport(new ExecutionError('No such wasm'), null),
    completedReport(runOf([], { status: 'INCONCLUSIVE' })),
  ];
  const elements = elementsOf(reports, [{ wasm: 'queue.wasm', reason: 'no token' }]);
  expect(elements[0]).toMatchObject({ tests: '3', errors: '2' });
  expect(elements.filter(({ message }) => message)).toMatchObject([
    { tag: 'error', type: 'EXECUTION_ERROR', message: 'No such wasm' },
    { tag: 'error', type: 'INCONCLUSIVE' },
    { tag: 'skipped', message: 'no token' },
  ]);
});

test('foreign text is read back as text, with escapes for what XML cannot hold', () => {
  const [, suite, testCase, failure] = elementsOf([hostileReport]);
  const visible = printableLine(HOSTILE);
  expect(visible).toContain(']]> &amp; "\' {0} [x](1) 5%, \\u0000\\uffff\\ud800');
  expect([suite.name, testCase.name, failure.text.split('\n')[0]]).toEqual([
    visible,
    visible,
    visible,
  ]);
});
