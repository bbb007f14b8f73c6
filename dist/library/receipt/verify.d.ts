import type { KeyObject } from 'node:crypto';
import { type Policy } from './policy.js';
import { type Refusal } from './refusal.js';
import type { Statement } from './statement.js';
export type Verification = {
    accepted: true;
    statement: Statement;
    signer: string;
} | {
    accepted: false;
    refusals: Refusal[];
};
/** Accepts a receipt only if one of the caller's keys signed it and it meets the whole policy. */
export declare function verifyReceipt(receipt: Buffer, keys: readonly KeyObject[], policy: Policy): Verification;
