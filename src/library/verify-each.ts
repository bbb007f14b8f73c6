import { existsSync } from 'node:fs';
import { UsageError } from '../model/errors.js';
import type { Verification } from '../receipt/verify.js';
import { contractsNamedBy } from './contracts.js';
import { labelledPath } from './labels.js';
import { verify, type VerifyOptions } from './verify.js';

export interface VerifyEachOptions extends Omit<VerifyOptions, 'wasm'> {
  /** Paths, globs and `!` exclusions. Each contract's receipt is named as a run over several names it. */
  wasm?: string[];
}

export interface Verified {
  /** Absent for a KAY extractor. */
  wasm?: string;
  /** Absent for an attestation. */
  receipt?: string;
  verification: Verification;
}

/** A release is good only if every one of them is accepted. */
export async function verifyEach(options: VerifyEachOptions): Promise<Verified[]> {
  const { contracts, isSeveral } = await contractsNamedBy(options.wasm ?? []);
  if (options.upgradeFrom !== undefined && contracts.length > 1)
    throw new UsageError(`--upgrade-from takes one new wasm, and ${contracts.length} are named.`);
  const among = contracts.map(({ path }) => path);
  const verified: Verified[] = [];
  for (const contract of contracts.length > 0 ? contracts : [undefined]) {
    const { receipt: named } = options;
    const labelled = contract && named !== undefined && labelledPath(named, contract.label);
    // One contract may be released out of a run over several, and a glob may match just one.
    const isLabelled =
      labelled &&
      (contracts.length > 1 || (existsSync(labelled) && (isSeveral || !existsSync(named))));
    const files = { wasm: contract?.path, receipt: isLabelled ? labelled : named };
    verified.push({ ...files, verification: await verify({ ...options, ...files, among }) });
  }
  return verified;
}
