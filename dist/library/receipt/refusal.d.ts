export type RefusalReason = 'size' | 'format' | 'signature' | 'signer' | 'wasm' | 'upgrade' | 'status' | 'filter' | 'profile' | 'profile-digest' | 'corpus-digest' | 'config' | 'fail-on' | 'waivers' | 'stand-ins' | 'repository' | 'commit' | 'backend' | 'age' | 'rerun' | 'attestation';
export interface Refusal {
    reason: RefusalReason;
    message: string;
}
/** A refusal after which nothing in the receipt can be believed, so no other rule is tried. */
export declare class UntrustedReceipt extends Error {
    readonly reason: RefusalReason;
    constructor(reason: RefusalReason, message: string);
}
