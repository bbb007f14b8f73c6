import { execFileSync } from 'node:child_process';
import { rerunCommand } from '../../src/report/command.js';
import { completedReport, FORMATS, renderReport } from '../../src/report/index.js';
import { digest, failed, runOf, vector } from './runs.js';

const HOSTILE =
  '::error::a\n  ::stop-commands::b\r##[error]c \u001b[2J\u009b1m\u202e ```\n<img src=x> @team';

const hostileReport = completedReport(
  runOf(
    [
      vector('a', [failed('x', { requirement: HOSTILE, actual: HOSTILE })], { calls: [HOSTILE] }),
      vector('b', [], { verdict: 'undecided', reason: HOSTILE }),
    ],
    {
      subject: { kind: 'wasm', name: HOSTILE, sha256: 'a'.repeat(64) },
      setup: { rung: 6, steps: [], stand_ins: [HOSTILE], problem: HOSTILE },
      waivers: [{ rule: 'y', reason: HOSTILE, matched: 1 }],
      warnings: [HOSTILE],
    },
  ),
);

test('a clean run is a few lines that end in the verdict', () => {
  const text = renderReport(completedReport(runOf([vector('a', [])])), 'text');
  expect(text.split('\n')).toEqual([
    'Contract  token.wasm',
    'Profile   sep-41@1.0',
    `Corpus    ${digest('c')}`,
    'Host      embedded 30.0.0, protocol 30',
    "Set-up    rung 2, from the contract's own interface",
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
  const command = rerunCommand({ kind: 'wasm', name, sha256: '' }, {}, 'a');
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

test('in Markdown, foreign text never leaves its code span or block', () => {
  const outsideCode = renderReport(hostileReport, 'markdown')
    .replace(/^(`{3,})text\n[^]*?\n {0,3}\1`*$/gm, '')
    .replace(/(`+)(?!`).*?(?<!`)\1(?!`)/g, '');
  expect(outsideCode).toContain('### FAIL');
  expect(outsideCode).not.toMatch(/[<@`]/);
});

test("Markdown stays within a job summary's limit, and says what it cut", () => {
  const vectors = Array.from({ length: 30 }, (_, i) =>
    vector(`v-${i}`, [failed(`r-${i}`, { actual: 'é'.repeat(25_000) })]),
  );
  const markdown = renderReport(completedReport(runOf(vectors)), 'markdown');
  expect(Buffer.byteLength(markdown)).toBeLessThan(1024 * 1024);
  expect(markdown).toMatch(
    /^## Estamora: NON_CONFORMANT \(30 findings\)[^]*11 sections did not fit/,
  );
});
