import type { Backend } from '../model/result.js';
import { type Tier } from '../model/scalars.js';
import type { Verification } from '../receipt/verify.js';
import { type RequirementOptions } from './requirements.js';
export interface VerifyOptions extends RequirementOptions {
    /** Left out with `attestedBy`. */
    receipt?: string;
    /** Whom to trust: each a G… address, a public key in PEM, or a PEM file's path. */
    keys?: string[];
    /** Trust GitHub's attestations by this workflow, OWNER/REPO/.github/workflows/FILE. */
    attestedBy?: string;
    /** For `gh`, which otherwise uses its own login. */
    githubToken?: string;
    /** The weakest `--fail-on` to accept. */
    failOn?: Tier;
    allowWaivers?: boolean;
    allowStandIns?: boolean;
    /** OWNER/NAME */
    repository?: string;
    commit?: string;
    backend?: Backend;
    /** With its unit, such as 12h or 7d. */
    maxAge?: string;
}
/** Decides whether the evidence shows that this exact file passed these exact requirements. */
export declare function verify(options: VerifyOptions): Promise<Verification>;
