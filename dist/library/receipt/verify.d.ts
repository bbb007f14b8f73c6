import { type Refusal } from './refusal.js';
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
