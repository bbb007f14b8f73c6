import { type KeyObject } from 'node:crypto';
export interface Envelope {
    payloadType: string;
    payload: string;
    signatures: {
        keyid: string;
        sig: string;
    }[];
}
/** Decoded, and not yet verified. */
export interface OpenedEnvelope {
    payload: Buffer;
    signatures: Buffer[];
}
export declare function seal(payload: Buffer, privateKey: KeyObject): Envelope;
export declare function open(json: unknown): OpenedEnvelope;
export declare function isSignedBy({ payload, signatures }: OpenedEnvelope, key: KeyObject): boolean;
