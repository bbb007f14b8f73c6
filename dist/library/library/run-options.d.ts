import type { Backend } from '../model/result.js';
import type { Invocation } from '../report/command.js';
import type { CorpusOptions } from './load.js';
import type { RecordOptions } from './record.js';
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
    /** How many threads share the contracts, or one contract's generated calls. By default, one for each core. */
    workers?: number;
}
export interface RunEachOptions extends Omit<RunOptions, 'wasm'> {
    /** Paths, globs and `!` exclusions. By default, the contracts of the config's workspace. */
    wasm?: string[];
}
