import { type Statement } from './statement.js';
export interface AttestationQuery {
    file: string;
    /** OWNER/REPO/.github/workflows/FILE */
    workflow: string;
    repository: string;
    commit?: string;
    githubToken?: string;
}
/** The statements about this wasm whose signatures `gh` has verified. They may be of failing runs. */
export declare function attestedStatements(query: AttestationQuery): Promise<Statement[]>;
