// However a run ends, an earlier run's verdict must not be found in its place.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { readWithin } from '../model/input-file.js';
import { valueAt } from '../model/json-value.js';
import { MAX_RECEIPT_BYTES } from '../receipt/files.js';
import { PREDICATE_TYPE } from '../receipt/statement.js';
import { discardFile, unwritable } from '../report/output-file.js';
import { canLabel, labelIn, labelledPath } from './labels.js';

const RUNNER_NAME = '@estamora/conformance';

export interface Outputs {
  /** Where to write the JSON report. */
  report?: string;
  /** Where to write the receipt. Without it, nothing is signed. */
  receipt?: string;
}

interface EarlierOutput {
  kind: keyof Outputs;
  /** Its subject's name. */
  subject: unknown;
}

/** Undefined unless the file is a report or a receipt of ours. */
function outputAt(path: string): EarlierOutput | undefined {
  try {
    const json: unknown = JSON.parse(readWithin(MAX_RECEIPT_BYTES, path)?.toString() ?? '');
    if (valueAt(json, 'runner', 'name') === RUNNER_NAME)
      return {
        kind: 'report',
        subject: valueAt(json, 'subject', 'name') ?? valueAt(json, 'subject_name'),
      };
    const payload = valueAt(json, 'payload');
    if (typeof payload !== 'string') return undefined;
    const statement: unknown = JSON.parse(Buffer.from(payload, 'base64').toString());
    if (valueAt(statement, 'predicateType') !== PREDICATE_TYPE) return undefined;
    return { kind: 'receipt', subject: valueAt(statement, 'subject', '0', 'name') };
  } catch {
    // It is absent, or no JSON that we can read.
    return undefined;
  }
}

function neighboursOf(file: string): string[] {
  const folder = dirname(file);
  try {
    return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  } catch (error) {
    throw unwritable(file, error);
  }
}

/** A label that is not its own contract's was chosen by the user, for another invocation. */
function labelledOutputsOf(file: string, kind: keyof Outputs): string[] {
  return neighboursOf(file).flatMap((neighbour) => {
    const label = labelIn(neighbour, file);
    if (label === undefined) return [];
    const path = labelledPath(file, label);
    const output = outputAt(path);
    const isOwn = typeof output?.subject === 'string' && canLabel(label, output.subject);
    return isOwn && output.kind === kind ? path : [];
  });
}

/**
 * Removes the reports and receipts that earlier runs wrote for these paths, with a label or without,
 * and no other file. Every run starts with it. Call it when a run was meant and cannot start.
 */
export function discardEarlierOutputs(outputs: Outputs): void {
  for (const kind of ['receipt', 'report'] as const) {
    const file = outputs[kind];
    if (file === undefined) continue;
    if (outputAt(file)) discardFile(file);
    for (const path of labelledOutputsOf(file, kind)) discardFile(path);
  }
}
