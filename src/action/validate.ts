import * as core from '@actions/core';
import { describeCorpus, validate, validateKay, type CheckedCorpus } from '../index.js';
import { diagnosticAnnotation } from './annotations.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { announceCorpus } from './corpus.js';
import { readCorpusInputs } from './inputs.js';

export function validateCommand(): Conclusion {
  return conclude(validate(readCorpusInputs()));
}

export async function kayValidateCommand(): Promise<Conclusion> {
  return conclude(await validateKay(readCorpusInputs().corpus));
}

function conclude(corpus: CheckedCorpus): Conclusion {
  announceCorpus(corpus);
  const description = describeCorpus(corpus);
  core.info(description);
  return {
    status: 'VALID',
    exitCode: 0,
    annotations: corpus.diagnostics.map(diagnosticAnnotation),
    summary: noteSummary('VALID', description),
  };
}
