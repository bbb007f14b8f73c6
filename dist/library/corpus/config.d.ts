import type { Config } from '../model/config.js';
import type { Digest } from '../model/scalars.js';
import type { Location } from './diagnostic.js';
import type { Path } from './json.js';
export interface LoadedConfig {
    config: Config;
    /** Absolute. */
    file: string;
    digest: Digest;
    locate: (path: Path) => Required<Location>;
}
export declare function loadConfig(file: string): LoadedConfig;
