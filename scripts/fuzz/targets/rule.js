// A rule's text, changed. Where it still parses, it prints as the same rule, and it runs as a check.
import assert from 'node:assert';
import { stringify } from 'yaml';
import { findProfile, loadConfig, loadCorpus, requireValid } from '../../../src/corpus/index.js';
import { parseRule } from '../../../src/expr/parse.js';
import { printRule } from '../../../src/expr/print.js';
import { RuleSyntaxError } from '../../../src/expr/syntax.js';
import { runConformance } from '../../../src/runner/conformance.js';
import { changeBytes } from '../bytes.js';
import { reportOn } from '../output.js';
import { PLAIN_VECTOR, TOKEN } from '../samples.js';
import { writeSmallCorpus } from './corpus.js';

const SAMPLES = [
  'amount > 0 && amount <= balance(from) && from != to',
  'delta(balance(to)) == (from == to ? 0 : amount)',
  'all(actors, (a, i) => a in [from, to] || unchanged(balance(a)))',
  'sum(balances) - initial(sum(balances, b => b)) <= i128.max % 7',
  'not(any(allowances, left => old(left) < left)) || len(actors) > 1_000',
  'expiry(allowance(from, $admin)) < ledger.sequence + min(1, ledger.timestamp)',
  '{id: muxed($admin, 7).muxed_id, tags: ["a", null]}.tags[0] != $self.name()',
];
const WORDS = [
  ...'()[]{},.!-+*/%<>?:"\'`$\\\n',
  ...[
    '=>',
    '==',
    '&&',
    '||',
    ' in ',
    'old(',
    'delta(',
    'all(',
    'x => ',
    'result',
    'null',
    '9'.repeat(90),
  ],
  ...['amount', 'from', 'balances', 'constructor', '__proto__', '/*', '\\u{10FFFF}'],
];

const changed = (random, keep) => keep(changeBytes(random.pick(SAMPLES), random, WORDS)).toString();

export function ruleText() {
  return (random, keep) => {
    let expression;
    try {
      ({ expression } = parseRule(changed(random, keep)));
    } catch (error) {
      if (error instanceof RuleSyntaxError) return false;
      throw error;
    }
    const printed = printRule(expression);
    // Spaces and brackets may take it past a limit.
    if (printed.length < 250) assert.deepStrictEqual(parseRule(printed).expression, expression);
    return true;
  };
}

export function ruleRun(scratch) {
  const { vectors } = writeSmallCorpus(scratch, 'token');
  const plain = vectors.find(({ data }) => data.id === PLAIN_VECTOR);
  scratch.write(plain.path, plain.text);
  return async (random, keep) => {
    const checks = [{ function: 'transfer', then: changed(random, keep) }];
    const config = loadConfig(scratch.write('estamora.yaml', stringify({ checks })));
    const corpus = loadCorpus({ root: scratch.root, config });
    requireValid(corpus);
    const profile = findProfile(corpus);
    const target = { kind: 'wasm', path: TOKEN };
    reportOn(
      await runConformance({ target, corpus, profile, config, only: [PLAIN_VECTOR] }),
      random,
    );
    return true;
  };
}
