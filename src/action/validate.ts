import * as core from '@actions/core';
import { describeCorpus, renderMarkdownNote, validate } from '../index.js';
import { annotate, diagnosticAnnotation } from './annotations.js';
import type { Conclusion } from './conclusion.js';
import { announceCorpus } from './corpus.js';
import { readCorpusInputs } from './inputs.js';

export function validateCommand(): Conclusion {
  const corpus = validate(readCorpusInputs());
  announceCorpus(corpus);
  annotate(corpus.diagnostics.map(diagnosticAnnotation));
  const description = describeCorpus(corpus);
  core.info(description);
  return { status: 'VALID', exitCode: 0, summary: renderMarkdownNote('VALID', description) };
}
