import type { KeyObject } from 'node:crypto';
import { attestedStatements, type AttestationQuery } from './attestation.js';
import { authenticate, openUntrusted, type Vouched } from './authenticate.js';
import { applyPolicy, type Policy } from './policy.js';
import { UntrustedReceipt, type Refusal } from './refusal.js';
import { judgeRerun, type Rerun } from './rerun.js';
import type { Statement } from './statement.js';

export type Verification =
  | {
      accepted: true;
      statement: Statement;
      /** The key or workflow that vouches for it. Absent where only the rerun does. */
      signer?: string;
      isRerun: boolean;
    }
  | { accepted: false; refusals: Refusal[] };

/** @internal */
export type Evidence =
  | { kind: 'signed'; receipt: Buffer; keys: readonly [KeyObject, ...KeyObject[]]; rerun?: Rerun }
  | { kind: 'unattributed'; receipt: Buffer; rerun: Rerun }
  | { kind: 'attested'; query: AttestationQuery; rerun?: Rerun };

async function statementsOf(evidence: Evidence): Promise<Vouched[]> {
  switch (evidence.kind) {
    case 'signed':
      return [authenticate(evidence.receipt, evidence.keys)];
    case 'unattributed':
      return [{ statement: openUntrusted(evidence.receipt) }];
    case 'attested': {
      const { query } = evidence;
      return (await attestedStatements(query)).map((statement) => ({
        statement,
        signer: query.workflow,
      }));
    }
  }
}

async function refusalsOf(statement: Statement, policy: Policy, rerun?: Rerun): Promise<Refusal[]> {
  const refusals = applyPolicy(statement, policy);
  if (refusals.length > 0 || !rerun) return refusals;
  return judgeRerun(statement, await rerun(statement), policy);
}

/** @internal Accepts a statement only if the evidence vouches for it and it meets the whole policy. */
export async function verifyEvidence(evidence: Evidence, policy: Policy): Promise<Verification> {
  try {
    let fewest: Refusal[] | undefined;
    // One wasm may have been attested on several runs.
    for (const vouched of await statementsOf(evidence)) {
      const refusals = await refusalsOf(vouched.statement, policy, evidence.rerun);
      if (refusals.length === 0)
        return { accepted: true, ...vouched, isRerun: Boolean(evidence.rerun) };
      if (!fewest || refusals.length < fewest.length) fewest = refusals;
    }
    return { accepted: false, refusals: fewest ?? [] };
  } catch (error) {
    if (!(error instanceof UntrustedReceipt)) throw error;
    return { accepted: false, refusals: [{ reason: error.reason, message: error.message }] };
  }
}
