import type { SetupSummary, Subject } from './result.js';
/** What a contract declares, and how a run would set it up. */
export interface Inspection {
    subject: Subject;
    /** The protocol that it was built for. */
    protocol: number;
    profile: string;
    /** Their signatures. */
    functions: string[];
    errors: {
        code: number;
        name: string;
    }[];
    /** For each of the profile's methods, the call that tests it, or why there is none. */
    methods: {
        name: string;
        found: boolean;
        detail: string;
    }[];
    setup: SetupSummary;
    /** The set-up, as the text of an estamora.yaml. */
    config: string;
}
