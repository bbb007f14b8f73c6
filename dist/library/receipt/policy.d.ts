import type { Backend } from '../model/result.js';
import { type Digest, type ProfileRef, type Tier } from '../model/scalars.js';
import type { Refusal } from './refusal.js';
import type { Statement } from './statement.js';
/** What only a signer can vouch for. */
export interface Provenance {
    repository?: string;
    commit?: string;
    backend?: Backend;
    maxAgeMs?: number;
}
/** What the caller requires of a statement whose authorship is already settled. */
export interface Policy {
    kind: 'wasm' | 'extractor';
    /** Of the file about to be released. */
    sha256: string;
    /** Of the wasm that it replaces. Left out, a fresh deployment is required. */
    upgradeFrom?: string;
    profile: ProfileRef;
    profileDigest: Digest;
    /** The other standards that the wasm is meant to meet. */
    alsoProfiles?: {
        ref: ProfileRef;
        digest?: Digest;
    }[];
    corpusDigest: Digest;
    /** Left out, any config is accepted. */
    configDigest?: Digest;
    failOn: Tier;
    allowWaivers: boolean;
    allowStandIns: boolean;
    provenance: Provenance;
}
export declare function applyPolicy(statement: Statement, policy: Policy): Refusal[];
