import type { Check, Run, VectorResult } from '../../src/model/result.js';

export function digest(digit: string): string {
  return `sha256:${digit.repeat(64)}`;
}

export function failed(rule: string, fields: Partial<Check> = {}): Check {
  return {
    id: rule,
    rule,
    category: 'behavior',
    tier: 'spec',
    result: 'failed',
    requirement: `The requirement of ${rule}.`,
    subject: 'balance(bob)',
    expected: '750',
    actual: '500 -> 740',
    ...fields,
  };
}

export function vector(
  id: string,
  checks: Check[],
  fields: Partial<VectorResult> = {},
): VectorResult {
  return {
    id,
    title: `The title of ${id}`,
    method: 'transfer',
    tier: 'spec',
    outcome: 'success',
    verdict: checks.some(({ result }) => result === 'failed') ? 'failed' : 'passed',
    backend: 'embedded',
    calls: ['transfer(alice, bob, 250), signed by alice: accepted'],
    depends_on: [],
    checks,
    ...fields,
  };
}

export function runOf(vectors: VectorResult[], fields: Partial<Run> = {}): Run {
  return {
    status: vectors.some(({ verdict }) => verdict === 'failed') ? 'NON_CONFORMANT' : 'CONFORMANT',
    subject: { kind: 'wasm', name: 'token.wasm', sha256: 'a'.repeat(64) },
    profile: { id: 'sep-41', version: '1.0', digest: digest('b') },
    corpus_digest: digest('c'),
    config_digest: null,
    fail_on: 'safety',
    only: [],
    waivers: [],
    backend: 'embedded',
    host: { version: '30.0.0', protocol: 30 },
    setup: { rung: 2, steps: [], stand_ins: [] },
    interface: [],
    vectors,
    warnings: [],
    ...fields,
  };
}
