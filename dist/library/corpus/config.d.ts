import type { Digest } from '../model/scalars.js';
import { type Locator } from './diagnostic.js';
import type { ConfigDocument } from './documents/config.js';
export interface LoadedConfig extends Locator {
    config: ConfigDocument;
    digest: Digest;
}
export declare function loadConfig(file: string): LoadedConfig;
