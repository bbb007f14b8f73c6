import type { Waiver } from './waiver.js';
import type { Digest, Tier, Uint32 } from './scalars.js';
import type { Category } from './vector.js';
export type Status = 'CONFORMANT' | 'NON_CONFORMANT' | 'INCONCLUSIVE' | 'PROFILE_ERROR' | 'EXECUTION_ERROR';
/** What became of the call under test. */
export type Outcome = 'success' | 'expected_failure' | 'unexpected_success' | 'unexpected_failure' | 'execution_error';
export type Verdict = 'passed' | 'failed' | 'undecided' | 'not_applicable' | 'waived';
export type Family = 'soroban' | 'kay';
export type Backend = 'embedded' | 'rpc';
/** A rule as text, with the value of each part that made it fail. */
export interface FailedCondition {
    text: string;
    parts: {
        text: string;
        value: string;
    }[];
}
export interface Check {
    /** Unique in its vector. */
    id: string;
    /** The id that a waiver names: the profile's rule, or the vector for its own assertions. */
    rule: string;
    category: Category;
    tier: Tier;
    result: Verdict;
    /** The requirement, in the words of the profile or vector. */
    requirement: string;
    /** What was looked at, such as balance(bob). */
    subject: string;
    expected: string;
    /** Such as "500 -> 740"; for an undecided check, why. */
    actual: string;
    /** The method whose own failure kept this check from being decided. */
    blocked_by?: string;
    condition?: FailedCondition;
    /** The calls that show it, where each check of a vector has its own. */
    calls?: string[];
}
export interface InterfaceCheck extends Check {
    /** The function's name. */
    method: string;
}
export interface Cost {
    cpu_instructions: number;
    memory_bytes: number;
}
export interface VectorResult {
    id: string;
    title: string;
    /** The function's name, or a KAY vector's category. */
    method: string;
    tier: Tier;
    /** Null for a vector that does not apply. */
    outcome: Outcome | null;
    /** A failed check that does not gate, and is of a laxer tier than its vector, only warns. */
    verdict: Verdict;
    /** Null where nothing ran on a ledger. */
    backend: Backend | null;
    /** Why it is undecided, not applicable or waived. */
    reason?: string;
    /** The method whose own failure kept this vector from being decided. */
    blocked_by?: string;
    /** The starting state, the calls that led up, and last the call under test. */
    calls: string[];
    /** The methods that led up to the call under test, one for each call. */
    depends_on: string[];
    checks: Check[];
    /** Of the call under test, where it was accepted. */
    cost?: Cost;
}
export interface SetupSummary {
    /** The last resort that it took: 1 config, 2 mint, 3 initial holder, 4 written balance, 5 admission, 6 collaborators. */
    rung: number;
    steps: string[];
    stand_ins: string[];
    /** Present when the set-up is the suspect: what was tried, and a config to start from. */
    problem?: string;
}
export interface Subject {
    kind: 'wasm' | 'contract' | 'asset' | 'extractor';
    /** The path as the caller gave it, the contract's id, or CODE:ISSUER. */
    name: string;
    /**
     * Of the file. An asset, or an extractor that is only a command, has that of its text.
     * @pattern ^[0-9a-f]{64}$
     */
    sha256: string;
    /** Where a deployed contract was read from. */
    deployment?: Deployment;
}
export interface Deployment {
    /** The network's passphrase. */
    network: string;
    contract: string;
    ledger: number;
}
export interface AppliedWaiver extends Waiver {
    /** How many checks and undecided vectors it covered. */
    matched: number;
}
export interface Exploration {
    seed: Uint32;
    /** How many generated calls were judged. */
    calls: Uint32;
}
export interface FunctionCoverage {
    function: string;
    /** How many blocks of the wasm's code it can reach. */
    blocks: Uint32;
    /** How many of those ran in a generated call of it. */
    ran: Uint32;
}
/** What the verdict does not rest on. */
export interface NotJudged {
    vectors: {
        verdict: Exclude<Verdict, 'passed' | 'failed'>;
        cause: string;
        ids: string[];
    }[];
    /** Those of the contract whose calls no rule judged. */
    functions: string[];
    /** Those that both versions of an upgrade have, and of which the old one accepted no call. */
    across_upgrade?: string[];
}
export interface UpgradeSummary {
    /** The old code. */
    from: Subject;
    /** How it was made to replace itself. Empty where it could not be. */
    steps: string[];
    /** The calls to the new code that followed. The verdict holds only if they are made. */
    migration: string[];
    /** Of a deployed contract, whose state was compared: the config's, and our own, added before the upgrade. */
    holders?: {
        named: string[];
        added: string[];
    };
}
/** What was seen of one function. */
export interface FunctionRow {
    name: string;
    /** Whether a call to it was ever accepted. */
    reached: boolean;
    /** Who had to sign that call: a role such as admin, or an argument such as "its from". */
    signers: string[];
    changes: ('code' | 'balances' | 'assets' | 'storage' | 'other contracts')[];
    /** Why it was not reached. */
    reason?: string;
    /** Lines of estamora.yaml that reach it, once their arguments are corrected. */
    config?: string;
}
export interface ProfileStamp {
    id: string;
    version: string;
    digest: Digest;
}
/** How long a run took, in seconds. No report holds it, so that the same run gives the same report. */
export interface Timing {
    seconds: number;
    /** By id. */
    vectors: ReadonlyMap<string, number>;
}
/** Everything that a run found out. */
export interface Run {
    status: Status;
    subject: Subject;
    /** Where the subject was judged as an upgrade, and not as a fresh deployment. */
    upgrade?: UpgradeSummary;
    profile: ProfileStamp;
    /** Every profile that was judged, where there were several. */
    profiles?: ProfileStamp[];
    corpus_digest: Digest;
    /** Null where there was no config. */
    config_digest: Digest | null;
    fail_on: Tier;
    /** The vectors that the run was filtered to. Empty for a whole run. */
    only: string[];
    waivers: AppliedWaiver[];
    /** Null for the KAY family, as are the host and the set-up. */
    backend: Backend | null;
    /** The embedded host, and the protocol of the node where the backend is rpc. */
    host: {
        version: string;
        protocol: number;
        node_protocol?: number;
    } | null;
    /** The protocol that the wasm was built for. */
    wasm_protocol?: number;
    setup: SetupSummary | null;
    /** Where generated calls were judged too. `found` names the vectors that they gave. */
    explore?: Exploration & {
        found: string[];
        coverage?: FunctionCoverage[];
    };
    interface: InterfaceCheck[];
    vectors: VectorResult[];
    /** Where the safety profile ran. */
    functions?: FunctionRow[];
    not_judged?: NotJudged;
    warnings: string[];
}
