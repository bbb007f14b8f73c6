import { schemaProblems } from '../corpus/index.js';
import { validateReceipt } from './generated/statement.cjs';
import { UntrustedReceipt } from './refusal.js';
import type { Statement } from './statement.js';

export function parseJson(bytes: Buffer, what: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new UntrustedReceipt('format', `${what} is not JSON.`);
  }
}

export function requireStatement(json: unknown): Statement {
  if (validateReceipt(json)) return json;
  const problem = schemaProblems(validateReceipt, json)[0]?.message ?? 'it is malformed';
  throw new UntrustedReceipt(
    'format',
    `Its statement is not one that this version reads: ${problem}.`,
  );
}
