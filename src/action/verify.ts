import * as core from '@actions/core';
import { EXIT_CODES, renderMarkdownNote, renderVerification, verify } from '../index.js';
import { annotate } from './annotations.js';
import type { Conclusion } from './conclusion.js';
import { readVerifyInputs } from './inputs.js';

export async function verifyCommand(): Promise<Conclusion> {
  const verification = await verify(readVerifyInputs());
  const text = renderVerification(verification);
  core.info(text);
  if (verification.accepted) {
    core.setOutput('corpus-digest', verification.statement.predicate.corpus_digest);
  } else {
    annotate(
      verification.refusals.map(({ reason, message }) => ({
        level: 'error',
        title: `Receipt refused (${reason})`,
        message,
      })),
    );
  }
  const status = verification.accepted ? 'CONFORMANT' : 'NON_CONFORMANT';
  const heading = verification.accepted ? 'receipt accepted' : 'receipt refused';
  return { status, exitCode: EXIT_CODES[status], summary: renderMarkdownNote(heading, text) };
}
