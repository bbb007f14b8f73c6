import * as core from '@actions/core';
import { describeCorpus, validate } from '../index.js';
import { diagnosticAnnotation } from './annotations.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { announceCorpus } from './corpus.js';
import { readCorpusInputs } from './inputs.js';

export function validateCommand(): Conclusion {
  const corpus = validate(readCorpusInputs());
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
