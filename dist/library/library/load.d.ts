import { type ConfigFile, type LoadedConfig } from '../corpus/config.js';
import { type Corpus } from '../corpus/corpus.js';
import type { ProfileChoice } from '../model/profile.js';
export declare const DEFAULT_CONFIG = "estamora.yaml";
export declare const CONFIG_NAMES: string[];
export interface CorpusOptions {
    /** A folder that holds profiles/ and vectors/, in place of the built-in corpus. */
    corpus?: string;
    /** By default, estamora.yaml or estamora.yml in the working folder, if there is one. */
    config?: string;
}
export interface Loaded {
    corpus: Corpus;
    config?: LoadedConfig;
}
/** The config that is read when none is named. */
export declare function defaultConfig(): string | undefined;
export declare function configFileOf(options: CorpusOptions): ConfigFile | undefined;
interface LoadOptions extends CorpusOptions {
    profile?: string;
    /** Every wasm of the command, where these files are only some. */
    among?: readonly string[];
}
/**
 * Told which files are to be judged, it reads only the built-in bundles that they may need.
 * Of a workspace's config, one file gets its own section, and otherwise there is what is shared.
 */
export declare function load(options: LoadOptions, wasm?: readonly string[]): Loaded;
export declare function loadWith(file: ConfigFile | undefined, options: LoadOptions, wasm?: readonly string[]): Loaded;
/** The corpus, with its digest and warnings. Throws InvalidDocuments if it has an error. */
export declare function validate(options?: CorpusOptions): Corpus;
/** Unless a profile is named, an asset's contract has one of its own. */
export declare function profilesFor({ corpus, config }: Loaded, pinned?: string): ProfileChoice;
export {};
