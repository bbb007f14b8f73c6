import type { Id, Prose } from './scalars.js';
export type FailureCategory = 'insufficient_balance' | 'insufficient_allowance' | 'unauthorized' | 'missing_authorization' | 'wrong_actor' | 'invalid_amount' | 'invalid_address' | 'invalid_argument' | 'invalid_state' | 'uninitialized' | 'expired' | 'unsupported_operation' | 'arithmetic_overflow' | 'custom';
export interface Failure {
    id: Id;
    category: FailureCategory;
    summary: Prose;
    methods: Id[];
    mutates_state: boolean;
    raised_by?: 'contract' | 'host';
    /** The errors that will do. By default, any. */
    error_codes?: string[];
}
export declare function isAboutSigning(category: FailureCategory | undefined): boolean;
