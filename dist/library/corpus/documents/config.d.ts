import type { Config } from '../../model/config.js';
import type { DocumentRoot } from '../../model/scalars.js';
import type { WrittenCheck } from './check.js';
export interface ContractConfig extends Config {
    /** The team's own rules, which add to the profile's. */
    checks?: WrittenCheck[];
}
/** One contract of a workspace. */
export interface ContractSection extends ContractConfig {
    /**
     * The compiled contract, from the config's folder.
     * @pattern \S
     */
    wasm: string;
}
/** estamora.yaml */
export interface ConfigDocument extends DocumentRoot, ContractConfig {
    /** A section for each contract, by name. Every other key is then shared by them all. */
    contracts?: Record<string, ContractSection>;
}
