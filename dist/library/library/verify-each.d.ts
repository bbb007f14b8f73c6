import type { Verification } from '../receipt/verify.js';
import { type VerifyOptions } from './verify.js';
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
export declare function verifyEach(options: VerifyEachOptions): Promise<Verified[]>;
