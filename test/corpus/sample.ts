import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';

import { formatDiagnostic, loadConfig, loadCorpus } from '../../src/corpus/index.js';
import type { Corpus, Diagnostic } from '../../src/corpus/index.js';

export type Files = Record<string, string>;
export type Edit = (files: Files) => Files;

export const BUNDLE = 'profiles/coin/1.0';
export const PROFILE = `${BUNDLE}/profile.yaml`;
export const METHODS = `${BUNDLE}/methods.yaml`;
export const AUTHORIZATION = `${BUNDLE}/authorization.yaml`;
export const EVENTS = `${BUNDLE}/events.yaml`;
export const BEHAVIOR = `${BUNDLE}/behavior.yaml`;
export const INVARIANTS = `${BUNDLE}/invariants.yaml`;
export const FAILURES = `${BUNDLE}/failures.yaml`;
export const OWNED = `${BUNDLE}/vectors/transfer/overdraw.yaml`;
export const SHARED = 'vectors/coins/transfer/pay.yaml';
export const WILDCARD = 'vectors/common/transfer/unsigned.yaml';
export const CONFIG = 'estamora.yaml';

function vector(id: string, profile: string, kind: string, rest: string): string {
  return `id: ${id}
profile: ${profile}
profile_version: "1.0"
title: A title
kind: ${kind}
method: transfer
rationale: A reason
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: vault, kind: contract }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  total_supply: "1500"
  ledger: { sequence: 1000, timestamp: "2026-01-15T12:00:00Z" }
  authorization: { alice: true }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: "250" }
${rest}`;
}

/** A small corpus without errors, with a vector in each of the three locations. */
export const SAMPLE: Files = {
  [PROFILE]: `estamora_spec_version: "1.0"
profile: { id: coin, version: "1.0", title: Coin, status: draft, summary: A coin }
includes:
  methods: methods.yaml
  authorization: authorization.yaml
  events: events.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors: [transfer]
  shared_vectors: [common, coins]
`,
  [METHODS]: `methods:
  - id: transfer
    name: transfer
    requirement: required
    summary: Moves coins
    args:
      - { name: from, type: { kind: prim, name: address } }
      - { name: to, type: { kind: prim, name: muxed_address } }
      - { name: amount, type: { kind: prim, name: i128 } }
    returns: { type: { kind: prim, name: void } }
    mutability: mutating
  - id: balance
    name: balance
    requirement: optional
    summary: Counts coins
    args: [{ name: id, type: { kind: prim, name: address } }]
    returns: { type: { kind: prim, name: i128 } }
    mutability: readonly
`,
  [AUTHORIZATION]: `authorization_rules:
  - id: sender-signs
    summary: The sender signs
    methods: [transfer]
    actor: { kind: argument, argument: from }
    coverage: { mode: exact, arguments: [amount] }
    unauthorized: { kind: fail, failure: no-signature }
    wrong_actor: { kind: succeed }
    replay_sensitive: true
`,
  [EVENTS]: `events:
  - id: moved
    name: moved
    requirement: required
    summary: Coins moved
    occurrence: on_success
    topics:
      - { index: 0, type: { kind: prim, name: symbol }, binding: { kind: literal, value: moved } }
    data:
      format: scalar
      fields: [{ name: amount, type: { kind: prim, name: i128 }, binding: { kind: input, name: amount } }]
    cardinality: { min: 1, max: 1 }
`,
  [BEHAVIOR]: `behaviors:
  - id: debits
    method: transfer
    summary: Debits the sender
    kind: success
    preconditions: []
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        amount: { kind: negation, of: { kind: input, name: amount } }
    expect_events: [moved]
`,
  [INVARIANTS]: `invariants:
  - id: solvent
    summary: No balance is negative
    scope: { methods: ["*"], outcomes: [success] }
    kind: bounds
    resource: balances
    predicate: { kind: greater_or_equal, left: { kind: resource_member }, right: { kind: literal, value: "0" } }
`,
  [FAILURES]: `failures:
  - id: too-poor
    category: insufficient_balance
    summary: Too few coins
    methods: [transfer]
    trigger: The amount exceeds the balance
    expected: { outcome: failure, mutates_state: false, emits_events: false }
    error_codes: { policy: any }
  - id: no-signature
    category: missing_authorization
    summary: Nobody signs
    methods: [transfer]
    trigger: Nobody signs
    expected: { outcome: failure, mutates_state: false, emits_events: false }
    error_codes: { policy: any }
`,
  [OWNED]: vector(
    'overdraw',
    'coin',
    'negative',
    `authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: too-poor
  events: { forbidden: [moved] }
`,
  ),
  [SHARED]: vector(
    'pay',
    'coin',
    'positive',
    `authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  invariants: [solvent]
  events: { required: [{ event: moved }] }
  state_assertions:
    - id: debited
      description: Alice pays
      resource: { kind: balance, account: alice }
      predicate:
        kind: equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: alice }] }
        right: { kind: literal, value: "750" }
`,
  ),
  [WILDCARD]: vector(
    'unsigned',
    '"*"',
    'negative',
    `authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
`,
  ),
};

/** Replaces the first occurrence of a text. */
export function swap(file: string, from: string, to: string): Edit {
  return (files) => {
    if (!files[file]?.includes(from)) throw new Error(`${file} does not hold ${from}`);
    return { ...files, [file]: files[file].replace(from, () => to) };
  };
}

export function append(file: string, text: string): Edit {
  return (files) => ({ ...files, [file]: (files[file] ?? '') + text });
}

export function remove(file: string): Edit {
  return (files) => Object.fromEntries(Object.entries(files).filter(([name]) => name !== file));
}

export function copy(from: string, to: string): Edit {
  return (files) => ({ ...files, [to]: files[from] ?? '' });
}

export function move(from: string, to: string): Edit {
  return all(copy(from, to), remove(from));
}

export function all(...edits: Edit[]): Edit {
  return (files) => edits.reduce((edited, edit) => edit(edited), files);
}

/** Stands in an edit just before what the diagnostic must point at, and is not written. */
const MARK = '»';

/** Marks the first occurrence of a text without changing it. */
export function mark(file: string, before: string, text = ''): Edit {
  return swap(file, before + text, before + MARK + text);
}

export const EXTENSION = 'profiles/gold/1.0/profile.yaml';

/** Adds gold@1.0, which extends coin@1.0. */
export const withExtension: Edit = all(
  append(
    EXTENSION,
    `estamora_spec_version: "1.0"
profile: { id: gold, version: "1.0", title: Gold, status: draft, summary: A finer coin }
extends: coin@1.0
includes: { vectors: [transfer], shared_vectors: [common, coins] }
`,
  ),
  append(
    'profiles/gold/1.0/vectors/transfer/overspend.yaml',
    (SAMPLE[OWNED] ?? '').replace('overdraw', 'overspend').replace('coin', 'gold'),
  ),
);

export function write(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), 'estamora-corpus-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text.replace(MARK, ''));
  }
  return root;
}

export function load(...edits: Edit[]): Corpus {
  const files = all(...edits)(SAMPLE);
  const root = write(files);
  return loadCorpus({ root, config: CONFIG in files ? loadConfig(join(root, CONFIG)) : undefined });
}

export function headlines(
  { root, diagnostics }: Corpus,
  severity: Diagnostic['severity'],
): string[] {
  return diagnostics
    .filter((diagnostic) => diagnostic.severity === severity)
    .map((diagnostic) => formatDiagnostic(diagnostic, root).split('\n')[0] ?? '');
}

function markedPlace(files: Files): string {
  for (const [name, text] of Object.entries(files)) {
    if (!text.includes(MARK)) continue;
    const lines = text.slice(0, text.indexOf(MARK)).split('\n');
    return `${name}:${lines.length}:${(lines.at(-1) ?? '').length + 1}`;
  }
  throw new Error(`The edit has no ${MARK}`);
}

export type Case = [behaviour: string, edit: Edit, rule: string, text: string];

function summaries(corpus: Corpus, keep: (diagnostic: Diagnostic) => boolean): string[][] {
  return corpus.diagnostics
    .filter(keep)
    .map(({ file, line, column, severity, rule, message, fix }) => [
      `${relative(corpus.root, file).replaceAll(sep, '/')}:${line}:${column}`,
      severity,
      rule,
      fix === undefined ? message : `${message}. ${fix}`,
    ]);
}

/** Each edit gives exactly one error, at its mark. */
export function refuses(cases: Case[]): void {
  test.each(cases)('refuses %s', (_, edit, rule, text) => {
    expect(summaries(load(edit), ({ severity }) => severity === 'error')).toEqual([
      [markedPlace(edit(SAMPLE)), 'error', rule, expect.stringContaining(text)],
    ]);
  });
}

/** Each edit gives this warning at its mark, which the sample does not, and no error. */
export function warnsOf(cases: Case[]): void {
  test.each(cases)('warns of %s', (_, edit, rule, text) => {
    const isWanted = (found: Diagnostic): boolean =>
      found.severity === 'error' || (found.rule === rule && found.message.includes(text));
    expect(summaries(load(), isWanted)).toEqual([]);
    expect(summaries(load(edit), isWanted)).toEqual([
      [markedPlace(edit(SAMPLE)), 'warning', rule, expect.any(String)],
    ]);
  });
}

export function accepts(cases: [behaviour: string, edit: Edit][]): void {
  test.each(cases)('accepts %s', (_, edit) => {
    expect(headlines(load(edit), 'error')).toEqual([]);
  });
}
