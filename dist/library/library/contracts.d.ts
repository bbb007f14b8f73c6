import { ExecutionError } from '../model/errors.js';
import type { Skipped } from '../report/wording.js';
export interface NamedContract {
    path: string;
    label: string;
    isFromGlob: boolean;
}
export interface NamedContracts {
    contracts: NamedContract[];
    excluded: Skipped[];
    /** Anything but one path was given, so that each output's name has its contract's label. */
    isSeveral: boolean;
}
/** `!(a|b).wasm` is a glob of its own. */
export declare function isExclusion(given: string): boolean;
/**
 * Each file once. One that is also named outright is never taken for another kind. An exclusion
 * holds wherever it stands. Where nothing but exclusions is given, `byDefault` names the files.
 */
export declare function contractsNamedBy(given: readonly string[], byDefault?: () => string[]): Promise<NamedContracts>;
export declare function nothingLeft(skipped: readonly Skipped[]): ExecutionError;
