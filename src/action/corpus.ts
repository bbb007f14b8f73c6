import * as core from '@actions/core';
import { formatDiagnostic, printable, type CheckedCorpus } from '../index.js';

export function announceCorpus(corpus: CheckedCorpus): void {
  core.setOutput('corpus-digest', corpus.digest);
  core.notice(corpus.digest, { title: 'Corpus digest' });
  for (const warning of corpus.diagnostics) core.info(printable(formatDiagnostic(warning)));
}
