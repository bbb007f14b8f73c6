import * as core from '@actions/core';
import { EXIT_CODES, renderVerification, verify } from '../index.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { readVerifyInputs } from './inputs.js';

export async function verifyCommand(): Promise<Conclusion> {
  const verification = await verify(readVerifyInputs());
  const text = renderVerification(verification);
  core.info(text);
  if (verification.accepted) {
    core.setOutput('corpus-digest', verification.statement.predicate.corpus_digest);
  }
  const refusals = verification.accepted ? [] : verification.refusals;
  const status = verification.accepted ? 'CONFORMANT' : 'NON_CONFORMANT';
  const heading = verification.accepted ? 'receipt accepted' : 'receipt refused';
  return {
    status,
    exitCode: EXIT_CODES[status],
    annotations: refusals.map(({ reason, message }) => ({
      level: 'error',
      title: `Receipt refused (${reason})`,
      message,
    })),
    summary: noteSummary(heading, text),
  };
}
