import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import type { Run } from '../../src/model/result.js';

const SWITCHES = 'quirks:';
const source = readFileSync(join(PACKAGE_ROOT, 'contracts/quirky-tokens/src/quirk.rs'), 'utf8');
const QUIRKS = [...source.matchAll(/^ {4}(\w+),$/gm)].map(([, name]) => name);

/** The wasm of one of the examples of contracts/quirky-tokens. */
export function shapePath(shape: string): string {
  return join(PACKAGE_ROOT, `test/contracts/quirky-tokens/${shape}.wasm`);
}

/** A config that deploys the registry where the token expects it. */
export const WITH_REGISTRY = `collaborators:
  CAEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQTD2L: { wasm: ${JSON.stringify(shapePath('registry'))} }
`;

/** The wasm of that shape, with these quirks switched on. */
export function quirky(shape: string, ...quirks: string[]): Buffer {
  const wasm = readFileSync(shapePath(shape));
  const mark = wasm.indexOf(SWITCHES);
  for (const quirk of quirks) {
    if (mark < 0 || !QUIRKS.includes(quirk)) throw new Error(`${shape} has no quirk ${quirk}.`);
    wasm.write('+', mark + SWITCHES.length + QUIRKS.indexOf(quirk));
  }
  return wasm;
}

let ids: string[] | undefined;

/** The ids of SEP-41's vectors that match, for `only`. */
export function vectorsMatching(pattern: RegExp): string[] {
  ids ??= findProfile(loadCorpus(), undefined).vectors.map(({ id }) => id);
  return ids.filter((id) => pattern.test(id));
}

/** The rules that have a check with this result, in any vector. */
export function rulesWith(result: string, { vectors }: Pick<Run, 'vectors'>): string[] {
  const checks = vectors.flatMap((vector) => vector.checks);
  return [...new Set(checks.filter((check) => check.result === result).map(({ rule }) => rule))];
}
