import { type Statement } from './statement.js';
export interface AttestationQuery {
    file: string;
    /** [HOST/]OWNER/REPO/.github/workflows/FILE[@REF] */
    workflow: string;
    repository: string;
    commit?: string;
    githubToken?: string;
}
/** The statements about this wasm that the workflow has signed. They may be of failing runs. */
export declare function attestedStatements(query: AttestationQuery): Promise<Statement[]>;
