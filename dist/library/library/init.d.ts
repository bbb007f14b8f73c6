import type { Inspection } from '../model/inspection.js';
import type { Status } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import { type Waiver } from '../model/waiver.js';
import { type InspectOptions } from './inspect.js';
export interface InitOptions extends Omit<InspectOptions, 'wasm'> {
    /** Paths, globs and `!` exclusions. */
    wasm: string | string[];
    /** Waives each present finding, so that only new ones fail. */
    baseline?: boolean;
    /** The last day of those waivers, as 2027-03-31. */
    until?: string;
    failOn?: Tier;
}
export interface Initialized {
    /** Of the first contract. */
    inspection: Inspection;
    /** A file that existed already is left as it was, or `extended` by sections and waivers. */
    files: {
        path: string;
        written: boolean;
        extended?: boolean;
    }[];
    /** For each contract, what was waived, and the status that a run now has. */
    baselines: {
        wasm: string;
        waivers: Waiver[];
        status: Status;
    }[];
    /** What keeps a contract from being judged. */
    problems: string[];
    warnings: string[];
}
/** Writes the set-up as estamora.yaml in the working folder, with a workflow for its repository. */
export declare function init(options: InitOptions): Promise<Initialized>;
