import type { Backend } from '../model/result.js';
import type { Invocation } from '../report/command.js';
import { type CorpusOptions, type Loaded } from './load.js';
import { type RecordOptions, type RunResult } from './record.js';
export declare const BACKENDS: readonly Backend[];
/** `auto` is `rpc`, unless the node cannot take the wasm. */
export declare const RUN_BACKENDS: readonly (Backend | 'auto')[];
export interface RunOptions extends CorpusOptions, RecordOptions, Pick<Invocation, 'profile' | 'failOn' | 'trace'> {
    /** Name one of `wasm`, `asset` and `contract`. */
    wasm?: string;
    /** CODE:ISSUER */
    asset?: string;
    /** A deployed contract's C… address. It is read through `rpcUrl`, and run on a fork. */
    contract?: string;
    /** The code that `wasm` replaces: a wasm, or a deployed contract's C… address, read through `rpcUrl`. */
    upgradeFrom?: string;
    backend?: Backend | 'auto';
    rpcUrl?: string;
    /** Sent with every request to the node. Each holds lines of `Name: value`. */
    rpcHeaders?: string[];
    /** How many seconds to wait for a node that is not answering. */
    rpcWait?: number;
    only?: string[];
    /** After the vectors, judge this many generated calls. */
    explore?: number;
    /** Of those calls. By default it follows from the contract's hash. */
    seed?: number;
    /** A folder for what they find, as vectors. */
    out?: string;
}
/**
 * Runs a profile's vectors against a contract. A bad corpus, config or wasm gives an aborted
 * report; wrong usage and an output that cannot be written throw.
 */
export declare function run(options: RunOptions): Promise<RunResult>;
/** A glob's match may be another contract than the one that the config was written for. */
export declare function runLoaded(options: RunOptions, loadCorpus: () => Loaded, isFromGlob?: boolean): Promise<RunResult>;
