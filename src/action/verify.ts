import * as core from '@actions/core';
import { EXIT_CODES, renderVerifications, verifyEach, type Verified } from '../index.js';
import type { Annotation } from './annotations.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { readVerifyInputs } from './inputs.js';

function refusalsOf({ wasm, verification }: Verified, isOneOfSeveral: boolean): Annotation[] {
  return (verification.accepted ? [] : verification.refusals).map(({ reason, message }) => ({
    level: 'error',
    title: `Receipt refused (${reason})`,
    message: isOneOfSeveral ? `${wasm ?? ''}: ${message}` : message,
  }));
}

export async function verifyCommand(): Promise<Conclusion> {
  const verified = await verifyEach(readVerifyInputs());
  const text = renderVerifications(verified);
  core.info(text);
  const isAccepted = verified.every(({ verification }) => verification.accepted);
  const first = verified[0]?.verification;
  if (isAccepted && first?.accepted) {
    core.setOutput('corpus-digest', first.statement.predicate.corpus_digest);
    for (const output of ['wasm', 'receipt'] as const)
      core.setOutput(output, verified.flatMap((one) => one[output] ?? []).join('\n'));
  }
  const status = isAccepted ? 'CONFORMANT' : 'NON_CONFORMANT';
  return {
    status,
    exitCode: EXIT_CODES[status],
    annotations: verified.flatMap((one) => refusalsOf(one, verified.length > 1)),
    summary: noteSummary(isAccepted ? 'receipt accepted' : 'receipt refused', text),
  };
}
