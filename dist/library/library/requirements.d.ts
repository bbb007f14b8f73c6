import type { Digest } from '../model/scalars.js';
import type { Policy } from '../receipt/policy.js';
import type { Rerun } from '../receipt/rerun.js';
import { type CorpusOptions } from './load.js';
export interface RequirementOptions extends CorpusOptions {
    /** Name `wasm`, or for a KAY receipt `subject`, the extractor's file. */
    wasm?: string;
    subject?: string;
    /** The wasm that `wasm` replaces, or its sha256:HEX. Left out, a fresh deployment is required. */
    upgradeFrom?: string;
    /** The command for a KAY rerun. */
    extractor?: string;
    profile?: string;
    profileDigest?: Digest;
    corpusDigest?: Digest;
    /** Run the vectors again, and require the same report. */
    rerun?: boolean;
}
export interface Requirements {
    file: string;
    /** The corpus at hand supplies whatever the caller did not pin. */
    policy: Pick<Policy, 'kind' | 'sha256' | 'upgradeFrom' | 'profile' | 'profileDigest' | 'alsoProfiles' | 'corpusDigest' | 'configDigest'>;
    rerun: Rerun;
}
export declare function requirementsOf(options: RequirementOptions): Promise<Requirements>;
