// What tells this step from the others, and stays the same from one commit to the next.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import * as core from '@actions/core';
import { inputText } from './target-inputs.js';

const TARGET_INPUTS = ['wasm', 'asset', 'contract', 'subject'];
const SETTING_INPUTS = [
  'command',
  'extractor',
  'label',
  'config',
  'corpus',
  'profile',
  'only',
  'fail-on',
];

export function fingerprint(...parts: (string | undefined)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** Leaves out the job: a branch and its pull requests may be checked by different workflows. */
export function subjectId(): string {
  // Both ask for the node, and branch protection knows a check by its name.
  const backend = inputText('backend').replace(/^auto$/i, 'rpc');
  // The old version is another at each release.
  const upgrade = inputText('upgrade-from') === '' ? [] : ['upgrade'];
  // Each job of a matrix of seeds has a search of its own.
  const seed = inputText('command').toLowerCase() === 'explore' ? [inputText('seed')] : [];
  return fingerprint(
    ...[...TARGET_INPUTS, ...SETTING_INPUTS].map(inputText),
    backend,
    ...upgrade,
    ...seed,
  );
}

export function stepId(): string {
  return fingerprint(subjectId(), process.env.GITHUB_WORKFLOW, process.env.GITHUB_JOB);
}

/** GitHub shows only the latest check run of a name, so a pass could hide another's failure. */
export function checkName(): string {
  const label = core.getInput('label');
  if (label !== '') return `Estamora: ${label}`;
  const targets = TARGET_INPUTS.flatMap((name) => inputText(name).match(/\S(.*\S)?/g) ?? []);
  const names = targets.map((target) => posix.basename(target)).join(', ') || 'corpus';
  return `Estamora: ${names.slice(0, 60)} (${stepId().slice(0, 8)})`;
}
