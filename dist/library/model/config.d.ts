import type { Name } from './scalars.js';
import type { Waiver } from './waiver.js';
/**
 * Read as the type that the contract declares. An address is a G… or C… string, or a name:
 * $admin, $self, $actor or a collaborator's. A struct is a mapping, an enum case is its name or
 * [name, values…], a map is a mapping or a list of pairs, bytes are hex, and null is an empty option.
 */
export type Argument = string | number | boolean | null | Argument[] | {
    [field: string]: Argument;
};
export declare function isRecord(given: Argument | undefined): given is Record<string, Argument>;
/** By name, where any left out is filled from its type; or all of them, in order. */
export type Arguments = Record<string, Argument> | Argument[];
export interface ContractCall {
    /** The function's name. */
    call: string;
    args?: Arguments;
    /** The collaborator to call. By default, the contract under test. */
    on?: string;
}
/** Transfers from whoever holds the initial supply. */
export interface FundByTransfer {
    /** An address or a name, such as $admin. */
    transfer_from: string;
}
/** A call that credits $actor with $amount; a transfer; or `write`, which writes the ledger entry. */
export type Funding = ContractCall | FundByTransfer | 'write';
/** A Stellar Asset Contract that $admin issues. */
export interface AssetCollaborator {
    /** @pattern ^[A-Za-z0-9]{1,12}$ */
    asset: string;
}
export interface WasmCollaborator {
    /** A path from the config's folder, or `built-in:feed` for a stand-in that is a SEP-40 feed. */
    wasm: string;
    constructor_args?: Arguments;
}
/** What a stand-in's function returns. A number is zero, a string or vec is empty, and `self` is its own address. */
export type StandInAnswer = 'void' | 'true' | 'false' | 'u32' | 'u64' | 'i128' | 'u128' | 'string' | 'vec' | 'self';
/** A fixed value, written as an argument is. It may name a collaborator that comes earlier. */
export interface TypedAnswer {
    /** One that the contract under test declares, an integer type, or `address`. */
    type: string;
    value: Argument;
}
/** A contract that agrees to everything. The report and the receipt name it. */
export interface StandInCollaborator {
    /** By function name. */
    stand_in: Record<string, StandInFunction>;
}
export interface StandInFunction {
    /**
     * @asType integer
     * @minimum 0
     * @maximum 32
     */
    arity: number;
    returns: StandInAnswer | TypedAnswer;
}
/** Another contract of the workspace, which is set up as its own section says. */
export interface PeerCollaborator {
    /** The name of its section. */
    contract: string;
    /**
     * What its set-up showed. `ours` are its stand-ins and the built-in contracts that it rests on.
     * @hidden
     */
    found?: {
        isToken: boolean;
        standIns: string[];
        ours: string[];
    };
}
export type Collaborator = AssetCollaborator | WasmCollaborator | PeerCollaborator | StandInCollaborator;
/** Each collaborator's name, with the section that it names. */
export declare function peersIn({ collaborators }: SetupConfig): [name: string, section: string][];
/** How long set-up waits after deployment, for a contract that is closed at first. */
export interface Opening {
    /** @format date-time */
    at?: string;
    /**
     * @asType integer
     * @minimum 0
     * @maximum 1000000000
     */
    after_ledgers?: number;
}
/** How a contract is deployed and funded. Whatever is left out is searched for. */
export interface SetupConfig {
    /** By name, or by the C… address at which the contract expects it. Deployed first, in order. */
    collaborators?: Record<string, Collaborator>;
    /** Accounts that can sign, besides $admin, for further roles: `operator` is then $operator. */
    accounts?: Name[];
    constructor_args?: Arguments;
    /** Calls after deployment, such as an initializer. */
    after_deploy?: ContractCall[];
    opens?: Opening;
    /** Calls for each $actor, such as joining an allow-list. */
    each_actor?: ContractCall[];
    fund?: Funding;
    /** Calls that create $amount for $actor. They are judged besides any that set-up finds. */
    mint?: ContractCall | ContractCall[];
    /** Calls that destroy $amount of $actor's. They are judged besides any that set-up finds. */
    clawback?: ContractCall | ContractCall[];
    /** The getter of the total supply, or false for none. */
    supply?: string | false;
    /** A call that bars $actor from moving funds. */
    bar?: ContractCall;
    /** A call by which a vault gains $amount of its asset, where a donation does not count. */
    earn?: ContractCall;
    /** Calls that give $actor an NFT: perhaps $id, or $amount of them. */
    issue?: ContractCall | ContractCall[];
    /** A call that publishes a feed's $price of $asset, or its $prices, at $timestamp or $timestamp_ms. Any further one has the feed fetch it. */
    publish?: ContractCall | ContractCall[];
}
/** Lets a timelock run out. */
export interface Wait {
    /**
     * In ledgers, of five seconds each.
     * @asType integer
     * @minimum 1
     * @maximum 1000000000
     */
    wait: number;
}
/** Read with `--upgrade-from` alone. Whatever is left out is searched for. */
export interface UpgradeConfig {
    /** The old version's set-up, where it differs from this file's. */
    old?: SetupConfig;
    /**
     * The old code's calls, of which the last replaces it. $new_hash is the new wasm's hash.
     * @minItems 1
     */
    steps?: (ContractCall | Wait)[];
    /** The new code's calls that must follow. */
    migrate?: ContractCall | [ContractCall, ...ContractCall[]];
    /**
     * Of a deployed contract, the addresses whose state is compared.
     * @maxItems 100
     */
    holders?: string[];
}
export interface Config extends SetupConfig {
    /**
     * Used when the caller names none. With `checks`, the contract is judged by the team's checks and `safety`, and by no standard.
     * @pattern ^[a-z0-9]+(?:-[a-z0-9]+)*(?:@\d+\.\d+(?:\.\d+)?)?$
     */
    profile?: string;
    /** Folders of the team's own vectors, from the config's folder. */
    vectors?: string | string[];
    /** Folders of the team's own profile bundles, from the config's folder. */
    profiles?: string[];
    waivers?: Waiver[];
    upgrade?: UpgradeConfig;
}
