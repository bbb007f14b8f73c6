import type { AppliedWaiver, Backend, Deployment, Exploration, Family, NotJudged, Run, Status, Subject, UpgradeSummary } from '../model/result.js';
import type { Digest, Tier, Uint32 } from '../model/scalars.js';
import type { CompletedReport } from '../report/report.js';
import type { Envelope } from './envelope.js';
declare const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";
export declare const PREDICATE_TYPE = "https://github.com/estamora/conformance/receipt/v1";
/** Where a run in CI took place, in the signer's word. */
export interface Origin {
    /** owner/name */
    repository: string;
    commit: string;
    /** The address of the workflow run. */
    run: string;
}
export interface Signer {
    /** `unattributed` where a throwaway key signed, which vouches for nobody. */
    attribution: 'attributed' | 'unattributed';
    /**
     * For information only. A verifier uses the keys that its caller names.
     * @pattern ^G[A-Z2-7]{55}$
     */
    public_key: string;
}
export interface ReceiptPredicate {
    format_version: 1;
    family: Family;
    status: Status;
    subject_kind: Subject['kind'];
    /** Where a deployed contract was read from. The subject is its wasm. */
    deployment?: Deployment;
    /** Where the subject was judged as an upgrade. It then says nothing of a fresh deployment. */
    upgrade?: UpgradeSummary;
    profile: {
        id: string;
        version: string;
        digest: Digest;
    };
    /** Every profile that was judged, where there were several. */
    profiles?: Run['profiles'];
    corpus_digest: Digest;
    report_digest: Digest;
    /** Null where there was no config. */
    config_digest: Digest | null;
    waivers: AppliedWaiver[];
    stand_ins: string[];
    not_judged?: NotJudged;
    /** The protocol that the wasm was built for. */
    wasm_protocol?: number;
    fail_on: Tier;
    /** The vectors that the run was filtered to. Empty for a whole run. */
    only: string[];
    /** Where generated calls were judged too. */
    explore?: Exploration;
    /** Null for the KAY family, as is the host. */
    backend: Backend | null;
    /** How many vectors passed or failed on each backend. */
    decided_by: {
        embedded: Uint32;
        rpc: Uint32;
    };
    /** Where the backend is rpc, the vectors that the embedded host decided. The node decided the rest. */
    on_embedded?: string[];
    host: Run['host'];
    runner: {
        name: string;
        version: string;
    };
    /** @format date-time */
    issued_at: string;
    signer: Signer;
    origin?: Origin;
}
export interface StatementSubject {
    [extension: string]: unknown;
    name?: string;
    digest: {
        [algorithm: string]: string;
        /** @pattern ^[0-9a-f]{64}$ */
        sha256: string;
    };
}
/** The payload of a receipt's DSSE envelope: an in-toto Statement v1. */
export interface Statement {
    /** in-toto has its consumers ignore what they do not know. */
    [extension: string]: unknown;
    _type: typeof STATEMENT_TYPE;
    subject: [StatementSubject];
    predicateType: typeof PREDICATE_TYPE;
    predicate: ReceiptPredicate;
}
/** What a receipt states beyond its report. */
export interface Circumstances {
    signer: Signer;
    time: Date;
    origin?: Origin;
}
export declare function statementOf(report: CompletedReport, { signer, time, origin }: Circumstances): Statement;
/** What actions/attest takes, of a receipt that this process has just issued. */
export declare function predicateOf({ payload }: Envelope): ReceiptPredicate;
export {};
