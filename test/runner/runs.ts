import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProfile, loadConfig, loadCorpus } from '../../src/corpus/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import type { Run, Verdict } from '../../src/model/result.js';
import { findingsOf } from '../../src/report/findings.js';
import { runConformance, type RunRequest } from '../../src/runner/conformance.js';

export const EXAMPLE_TOKEN = join(PACKAGE_ROOT, 'examples/token.wasm');
export const REFERENCE_TOKEN = join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm');
export const TICKET_QUEUE = join(PACKAGE_ROOT, 'examples/ticket-queue.wasm');

const corpus = loadCorpus();
const folder = mkdtempSync(join(tmpdir(), 'estamora-test-'));

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

export interface Options extends Pick<
  RunRequest,
  'only' | 'upgradeFrom' | 'failOn' | 'onProgress' | 'network' | 'namedBy'
> {
  profile?: string;
  /** The text of estamora.yaml. */
  config?: string;
}

/** Runs the built-in corpus against a target, or against the wasm at a path. */
export async function run(
  target: string | RunRequest['target'],
  { profile, config, ...options }: Options = {},
): Promise<Run> {
  return runConformance({
    ...options,
    target: typeof target === 'string' ? { kind: 'wasm', path: target } : target,
    corpus,
    profile: findProfile(corpus, profile),
    config: config === undefined ? undefined : loadConfig(scratchFile('estamora.yaml', config)),
  });
}

export function runFault(fault: string, { config = '', ...options }: Options = {}): Promise<Run> {
  const faulty = `constructor_args: { fault: ${fault} }\n${config}`;
  return run(REFERENCE_TOKEN, { ...options, config: faulty });
}

export function idsWith(verdict: Verdict, { vectors }: Run): string[] {
  return vectors.filter((vector) => vector.verdict === verdict).map(({ id }) => id);
}

export const gatingRules = (result) =>
  findingsOf(result).flatMap(({ gates, rule }) => (gates ? [rule] : []));

/** Every undecided vector and check, with why. */
export function undecidedIn({ vectors }: Run): string[] {
  return vectors.flatMap(({ id, verdict, reason, checks }) => [
    ...(verdict === 'undecided' ? [`${id}: ${reason}`] : []),
    ...checks
      .filter(({ result }) => result === 'undecided')
      .map((check) => `${id} ${check.id}: ${check.actual}`),
  ]);
}
