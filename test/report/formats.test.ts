import { execFileSync } from 'node:child_process';
import { rerunCommand } from '../../src/report/command.js';
import { completedReport, FORMATS, renderReport, renderReports } from '../../src/report/index.js';
import { hostileReport } from './hostile.js';
import { digest, failed, runOf, vector } from './runs.js';

test('a clean run is a few lines that end in the verdict', () => {
  const text = renderReport(completedReport(runOf([vector('a', [])])), 'text');
  expect(text.split('\n')).toEqual([
    'Contract  token.wasm',
    'Profile   sep-41@1.0',
    `Corpus    ${digest('c')}`,
    'Host      embedded 30.0.0, protocol 30',
    "Set-up    from the contract's own interface",
    '',
    '1 vector: 1 passed',
    'CONFORMANT',
    '',
  ]);
});

test('a finding gives the requirement, the calls, both values and its command', () => {
  const checks = [
    failed('moves', { id: 'debited', result: 'passed', subject: 'balance(alice)', actual: '9' }),
    failed('moves', { id: 'credited' }),
  ];
  const report = completedReport(runOf([vector('a', checks), vector('b', checks)]));
  expect(renderReport(report, 'text', { config: 'my config.yaml', failOn: 'spec' })).toContain(
    [
      'FAIL moves  (spec)',
      '  The requirement of moves.',
      '  transfer(alice, bob, 250), signed by alice: accepted',
      '  ok    debited   balance(alice)  9',
      '  FAIL  credited  balance(bob)  500 -> 740, expected 750',
      '  Seen in 1 more vector: b',
      "  Run it alone: estamora run --wasm token.wasm --config 'my config.yaml' --fail-on spec --only a",
    ].join('\n'),
  );
});

test('undecided vectors are grouped by reason', () => {
  const undecided = (id: string, reason: string) =>
    vector(id, [], { verdict: 'undecided', reason });
  const vectors = [undecided('a', 'capped'), undecided('b', 'budget'), undecided('c', 'capped')];
  const text = renderReport(completedReport(runOf(vectors)), 'text');
  expect(text).toContain('UNDECIDED 2 vectors\n  capped\n  In: a, c\n');
  expect(text).toContain('UNDECIDED 1 vector\n  budget\n  In: b\n');
});

test('a shell reads the rerun command back as the same words', () => {
  const name = `it's $HOME; "a" \`b\` *.wasm`;
  const command = rerunCommand({ subject: { kind: 'wasm', name, sha256: '' } }, {}, 'a');
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' });
  expect(words).toBe(`estamora\nrun\n--wasm\n${name}\n--only\na\n`);
});

test.each(FORMATS)('as %s, foreign text is no escape and no workflow command', (format) => {
  const output = renderReport(hostileReport, format);
  expect(output).toContain('stop-commands');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(output).not.toMatch(/^\s*::|##\[/m);
});

test('escaping loses nothing from the JSON', () => {
  expect(JSON.parse(renderReport(hostileReport, 'json'))).toEqual(hostileReport);
});

test('several contracts are an array as JSON, and as text end with the skipped ones, a table and the worst status', () => {
  const clean = completedReport(runOf([vector('a', [])]));
  const reports = [clean, hostileReport];
  const skipped = [{ wasm: 'queue.wasm', reason: 'no token\n::error::x' }];
  expect(JSON.parse(renderReports(reports, 'json', {}, skipped))).toEqual(reports);
  const table = /^Contract +Profile +Findings.*\n(.+\n){3}\n/m;
  expect(renderReports(reports, 'text', {}, skipped).split(table)).toHaveLength(3);
  expect(renderReports(reports, 'text', {}, skipped).replace(table, '')).toBe(
    [
      ...reports.map((report) => renderReport(report, 'text')),
      'SKIPPED queue.wasm: no token\\n::error::x\n',
      '2 contracts: NON_CONFORMANT\n',
    ].join('\n'),
  );
});
