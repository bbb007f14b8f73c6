import type { Inspection } from '../model/inspection.js';
import { type CorpusOptions } from './load.js';
export interface InspectOptions extends CorpusOptions {
    wasm: string;
    profile?: string;
}
export interface Initialized {
    inspection: Inspection;
    /** A file that existed already is left as it was. */
    files: {
        path: string;
        written: boolean;
    }[];
    warnings: string[];
}
/** The contract's interface, and the set-up that a run would use. */
export declare function inspect(options: InspectOptions): Promise<Inspection>;
/** Writes that set-up as estamora.yaml in the working folder, with a workflow for its repository. */
export declare function init(options: InspectOptions): Promise<Initialized>;
