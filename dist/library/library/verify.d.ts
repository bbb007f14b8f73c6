import { type Digest, type Tier } from '../model/scalars.js';
import type { Verification } from '../receipt/verify.js';
import { type CorpusOptions } from './load.js';
export interface VerifyOptions extends CorpusOptions {
    receipt: string;
    wasm: string;
    /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
    keys: string[];
    profile?: string;
    profileDigest?: Digest;
    corpusDigest?: Digest;
    /** The weakest `--fail-on` to accept. */
    failOn?: Tier;
    allowWaivers?: boolean;
    allowStandIns?: boolean;
}
/** Decides whether a receipt shows that this exact wasm passed these exact requirements. */
export declare function verify(options: VerifyOptions): Promise<Verification>;
