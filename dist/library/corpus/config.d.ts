import type { Digest } from '../model/scalars.js';
import { type Locator } from './diagnostic.js';
import type { ConfigDocument, ContractConfig } from './documents/config.js';
/** The whole of an estamora.yaml. */
export interface ConfigFile extends LoadedConfig {
    config: ConfigDocument;
}
/** What it says of one contract. */
export interface LoadedConfig extends Locator {
    config: ContractConfig;
    digest: Digest;
    /** Its section was written for this very contract, and so is never set aside as another's. */
    isOwn?: boolean;
    /** The contracts of the workspace that it names as collaborators, by section. */
    peers?: ReadonlyMap<string, {
        wasm: string;
        config: LoadedConfig;
    }>;
    warnings?: string[];
}
export declare function loadConfig(file: string): ConfigFile;
/** For a config that is not written yet. */
export declare function blankConfig(path: string): ConfigFile;
