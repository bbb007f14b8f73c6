import type { Prose, Tier } from './scalars.js';
/** A check that needs no standard, since it goes by what a call does. */
export type SafeguardId = 'stranger-cannot-replace-code' | 'stranger-cannot-take-control' | 'stranger-cannot-mint' | 'stranger-cannot-mint-dust' | 'stranger-cannot-take' | 'stranger-cannot-take-surplus' | 'stranger-cannot-halt' | 'stranger-cannot-lift-controls' | 'stranger-cannot-change-metadata' | 'stranger-cannot-initialize-first' | 'controls-stop-every-payment' | 'controls-outlast-a-year' | 'lifting-restores-every-payment' | 'cap-holds' | 'handover-is-whole' | 'offers-expire' | 'votes-follow-balances' | 'books-stay-balanced' | 'events-fit-their-declarations' | 'shared-entries-are-bounded' | 'funds-outlast-temporary-entries' | 'results-outlast-temporary-entries' | 'upgrade-keeps-answers' | 'upgrade-keeps-calls' | 'upgrade-keeps-behavior' | 'upgrade-keeps-functions' | 'upgrade-keeps-privileges' | 'upgrade-grants-no-privilege' | 'upgrade-readies-new-functions' | 'upgrade-can-follow' | 'upgrade-migration-is-closed' | 'upgrade-migration-runs-once';
/** Of a rule, or of an entry of the report. */
export declare function isAboutAnUpgrade(id: string): boolean;
export interface Safeguard {
    id: SafeguardId;
    tier: Tier;
    summary: Prose;
}
