import type { Digest } from '../model/scalars.js';
import type { Sign } from '../model/terms.js';
export declare const INDEX_NAME = "on-demand.json";
export interface OnDemand {
    /** From the corpus's root, with forward slashes. */
    folder: string;
    detect: Sign[];
    sep?: number;
    documents: Digest[];
    vectors: Digest[];
}
export declare function bundlesOnDemand(): OnDemand[];
