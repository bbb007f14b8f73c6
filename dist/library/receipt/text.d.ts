import type { Verification } from './verify.js';
export declare function renderVerification(verification: Verification): string;
/** Each under its file's name, where there are several. */
export declare function renderVerifications(verified: readonly {
    wasm?: string;
    verification: Verification;
}[]): string;
