import type { CompletedReport } from '../report/report.js';
import { seal, type Envelope } from './envelope.js';
import type { SigningKey } from './keys.js';
import { statementOf, type Origin } from './statement.js';

/** Any completed run gets a receipt, a failing one too. The gate reads its status. */
export function issueReceipt(report: CompletedReport, key: SigningKey, origin?: Origin): Envelope {
  const statement = statementOf(report, { signer: key.signer, time: new Date(), origin });
  return seal(Buffer.from(JSON.stringify(statement)), key.privateKey);
}
