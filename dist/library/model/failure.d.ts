import type { DocumentRoot, Id, Prose, Url } from './scalars.js';
export type FailureCategory = 'insufficient_balance' | 'insufficient_allowance' | 'unauthorized' | 'missing_authorization' | 'wrong_actor' | 'invalid_amount' | 'invalid_address' | 'invalid_argument' | 'invalid_state' | 'uninitialized' | 'expired' | 'unsupported_operation' | 'arithmetic_overflow' | 'custom';
export interface ErrorCodes {
    policy: 'any' | 'allow_list' | 'exact';
    /** A contract error's number or name, or a host error such as "Error(Auth, InvalidAction)". */
    allowed?: (string | number)[];
    notes?: Prose[];
}
export interface Failure {
    id: Id;
    category: FailureCategory;
    /** The requirement that a report quotes. */
    summary: Prose;
    description?: Prose;
    /** @minItems 1 */
    methods: Id[];
    trigger: Prose;
    expected: {
        outcome: 'failure';
        /** With false, nothing observed may change. */
        mutates_state: boolean;
        /** With false, no event may be emitted. */
        emits_events: boolean;
        /** Whether the contract must abort by itself or the host must stop it. By default, either. */
        raised_by?: 'contract' | 'host';
    };
    error_codes: ErrorCodes;
    rationale?: Prose;
    references?: Url[];
}
export interface FailuresDocument extends DocumentRoot {
    failures: Failure[];
}
