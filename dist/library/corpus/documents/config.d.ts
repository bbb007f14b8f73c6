import type { Config } from '../../model/config.js';
import type { DocumentRoot } from '../../model/scalars.js';
import type { WrittenCheck } from './check.js';
/** estamora.yaml */
export interface ConfigDocument extends DocumentRoot, Config {
    /** The team's own rules, which add to the profile's. */
    checks?: WrittenCheck[];
}
