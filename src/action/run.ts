import { join } from 'node:path';
import * as core from '@actions/core';
import { EXIT_CODES, isAborted, renderReport, run, type Corpus } from '../index.js';
import {
  annotate,
  diagnosticAnnotation,
  errorAnnotations,
  reportAnnotations,
} from './annotations.js';
import { newArtifact, uploadArtifact } from './artifact.js';
import type { Conclusion } from './conclusion.js';
import { announceCorpus } from './corpus.js';
import { readRunInputs } from './inputs.js';

const REPORT = 'report.json';
const RECEIPT = 'receipt.json';

export async function runCommand(): Promise<Conclusion> {
  const { format, artifactName, ...inputs } = readRunInputs();
  const artifact = newArtifact(
    inputs.wasm ?? inputs.asset ?? inputs.contract ?? 'contract',
    artifactName,
  );
  const reportPath = inputs.report ?? join(artifact.folder, REPORT);
  const receiptPath = inputs.receipt ?? join(artifact.folder, RECEIPT);

  let corpus: Corpus | undefined;
  const { report, receipt, error } = await run({
    ...inputs,
    report: reportPath,
    receipt: receiptPath,
    onCorpus: (loaded) => {
      corpus = loaded;
      announceCorpus(loaded);
    },
  });
  core.info(renderReport(report, format, inputs));
  core.setOutput('report', reportPath);
  if (receipt) core.setOutput('receipt', receiptPath);

  const files = { [REPORT]: reportPath, ...(receipt && { [RECEIPT]: receiptPath }) };
  annotate([
    ...(await uploadArtifact(artifact, files)),
    ...(isAborted(report) ? errorAnnotations(error) : reportAnnotations(report, corpus, inputs)),
    ...(corpus?.diagnostics.map(diagnosticAnnotation) ?? []),
  ]);
  return {
    status: report.status,
    exitCode: EXIT_CODES[report.status],
    summary: renderReport(report, 'markdown', inputs),
  };
}
