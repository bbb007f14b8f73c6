import * as core from '@actions/core';
import {
  describeCorpus,
  renderReports,
  validate,
  validateKay,
  type CheckedCorpus,
} from '../index.js';
import { diagnosticAnnotation, workspace } from './annotations.js';
import { newArtifact } from './artifact.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { announceCorpus } from './corpus.js';
import { writeDocuments } from './documents.js';
import { readCorpusInputs } from './inputs.js';

export function validateCommand(): Promise<Conclusion> {
  return conclude(validate(readCorpusInputs()));
}

export async function kayValidateCommand(): Promise<Conclusion> {
  return conclude(await validateKay(readCorpusInputs().corpus));
}

async function conclude(corpus: CheckedCorpus): Promise<Conclusion> {
  announceCorpus(corpus);
  await writeDocuments(newArtifact('corpus').folder, (format) =>
    renderReports([], format, { root: workspace(), diagnostics: corpus.diagnostics }),
  );
  const description = describeCorpus(corpus);
  core.info(description);
  return {
    status: 'VALID',
    exitCode: 0,
    annotations: corpus.diagnostics.map(diagnosticAnnotation),
    summary: noteSummary('VALID', description),
  };
}
