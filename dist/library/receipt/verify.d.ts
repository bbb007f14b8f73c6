import type { KeyObject } from 'node:crypto';
import { type AttestationQuery } from './attestation.js';
import { type Policy } from './policy.js';
import { type Refusal } from './refusal.js';
import { type Rerun } from './rerun.js';
import type { Statement } from './statement.js';
export type Verification = {
    accepted: true;
    statement: Statement;
    /** The key or workflow that vouches for it. Absent where only the rerun does. */
    signer?: string;
    isRerun: boolean;
} | {
    accepted: false;
    refusals: Refusal[];
};
export type Evidence = {
    kind: 'signed';
    receipt: Buffer;
    keys: readonly [KeyObject, ...KeyObject[]];
    rerun?: Rerun;
} | {
    kind: 'unattributed';
    receipt: Buffer;
    rerun: Rerun;
} | {
    kind: 'attested';
    query: AttestationQuery;
    rerun?: Rerun;
};
/** Accepts a statement only if the evidence vouches for it and it meets the whole policy. */
export declare function verifyEvidence(evidence: Evidence, policy: Policy): Promise<Verification>;
