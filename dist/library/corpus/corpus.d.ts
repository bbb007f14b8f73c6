import type { Interfaces } from '../expr/typing.js';
import type { Profile } from '../model/profile.js';
import type { Digest } from '../model/scalars.js';
import type { LoadedConfig } from './config.js';
import { type Diagnostic, type Location } from './diagnostic.js';
import type { OnDemand } from './on-demand.js';
export interface CorpusSources {
    /** The folder that holds profiles/ and vectors/. By default, the built-in corpus. */
    root?: string;
    config?: LoadedConfig;
    /** Built-in bundles to leave unread. They still count in the digests. */
    unread?: readonly OnDemand[];
    /** Told the digest of all its bundles and vectors, it may answer that they need no checking. */
    isChecked?: (root: string, contents: Digest) => boolean;
}
/** Where there is an error among the diagnostics, the rest describes only what could be read. */
export interface CheckedCorpus {
    /** Absolute. */
    root: string;
    digest: Digest;
    /** The KAY family has none. */
    profiles?: Profile[];
    /** With those that were not needed, and so not read. */
    profileCount?: number;
    vectorCount: number;
    diagnostics: Diagnostic[];
    /** Where the vector declares its id. Undefined if there is no such vector. */
    locateVector: (id: string) => Required<Location> | undefined;
}
export interface Corpus extends CheckedCorpus {
    profiles: Profile[];
    /** Holds the team's checks, and its vectors that name a function, to what the contracts declare. */
    requireFit: (profile: Profile, contracts: Interfaces) => void;
}
/** Reads and checks a corpus. What is wrong with its content is in the diagnostics. */
export declare function loadCorpus({ root: given, config, unread, isChecked, }?: CorpusSources): Corpus;
/** For the build: the built-in bundles that only a contract with their signs needs. */
export declare function listOnDemand(): OnDemand[];
export declare function requireValid(corpus: CheckedCorpus): void;
