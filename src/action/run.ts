import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import {
  EXIT_CODES,
  Places,
  PREDICATE_TYPE,
  predicateOf,
  printableJson,
  renderRuns,
  renderSummary,
  runEach,
  runKay,
  subjectFileOf,
  type Format,
  type Invocation,
  type RunOptions,
  type Runs,
} from '../index.js';
import { runAnnotations, workspace } from './annotations.js';
import { EXPLORED, exploredFiles, newArtifact, uploadArtifact } from './artifact.js';
import { withComparisons } from './baseline.js';
import type { Conclusion } from './conclusion.js';
import { announceCorpus } from './corpus.js';
import { writeDocuments } from './documents.js';
import { readKayInputs, readOutputInputs, readRunInputs } from './inputs.js';

const FILE_KINDS = ['report', 'receipt', 'predicate'] as const;

interface RunFile {
  /** Also the output that lists it. */
  kind: (typeof FILE_KINDS)[number];
  /** Its name in the artifact. */
  entry: string;
  path: string;
}

/** Writes each receipt's predicate into the folder, and lists every file of the runs. */
async function gatherFiles({ runs, isSeveral }: Runs, folder: string): Promise<RunFile[]> {
  const files: RunFile[] = [];
  for (const { label, reportFile, receiptFile, receipt } of runs) {
    const suffix = isSeveral ? `.${label}.json` : '.json';
    const add = (kind: RunFile['kind'], path: string | undefined): void => {
      if (path !== undefined) files.push({ kind, entry: kind + suffix, path });
    };
    add('report', reportFile);
    if (receipt === undefined) continue;
    add('receipt', receiptFile);
    const predicateFile = join(folder, `predicate${suffix}`);
    await mkdir(folder, { recursive: true });
    await writeFile(predicateFile, printableJson(predicateOf(receipt)));
    add('predicate', predicateFile);
  }
  return files;
}

function announceFiles(files: readonly RunFile[]): void {
  for (const output of FILE_KINDS) {
    const paths = files.filter(({ kind }) => kind === output).map(({ path }) => path);
    if (paths.length > 0) core.setOutput(output, paths.join('\n'));
  }
  core.setOutput('predicate-type', PREDICATE_TYPE);
}

export function runCommand(): Promise<Conclusion> {
  const inputs = readRunInputs();
  const name = inputs.wasm?.[0] ?? inputs.asset ?? inputs.contract ?? 'contract';
  return conclude(name, inputs, (outputs) => runEach({ ...inputs, ...outputs }));
}

export function kayRunCommand(): Promise<Conclusion> {
  const inputs = readKayInputs();
  const subject = subjectFileOf(inputs);
  // The report names the folder and not the command, which may hold a secret.
  return conclude(subject ?? 'extractor', { corpus: inputs.corpus }, ({ receipt, ...outputs }) => {
    const isSigned = subject !== undefined || readOutputInputs().receipt !== undefined;
    if (!isSigned)
      core.notice('Name the extractor\'s file with the input "subject".', { title: 'No receipt' });
    return runKay({ ...inputs, ...outputs, receipt: isSigned ? receipt : undefined });
  });
}

async function conclude(
  name: string,
  named: Invocation,
  start: (outputs: Omit<RunOptions, 'wasm'>) => Promise<Runs>,
): Promise<Conclusion> {
  const { format, artifactName, ...outputs } = readOutputInputs();
  const artifact = newArtifact(name, artifactName);
  const given = { ...named, failOn: outputs.failOn, temporaryFolder: process.env.RUNNER_TEMP };
  const result = await start({
    ...outputs,
    report: outputs.report ?? join(artifact.folder, 'report.json'),
    receipt: outputs.receipt ?? join(artifact.folder, 'receipt.json'),
    out: join(artifact.folder, EXPLORED),
    onCorpus: announceCorpus,
  });
  const { status, runs, skipped } = result;
  const reports = runs.map(({ report }) => report);
  const places = new Places(workspace());
  const render = (as: Format): string =>
    renderRuns(result, as, { ...given, root: places.root, places });
  const logged = render(format);
  core.info(logged);
  const documents = await writeDocuments(artifact.folder, (as) =>
    as === format ? logged : render(as),
  );

  const files = await gatherFiles(result, artifact.folder);
  announceFiles(files);
  const annotations = [
    ...(await uploadArtifact(
      artifact,
      Object.fromEntries([
        ...files.map(({ entry, path }) => [entry, path] as const),
        ...Object.entries(documents),
        ...Object.entries(await exploredFiles(artifact)),
      ]),
    )),
    ...runAnnotations(runs, places, given),
  ];
  const entries = await withComparisons(reports);
  return {
    status,
    exitCode: EXIT_CODES[status],
    annotations,
    summary: (maxBytes) => renderSummary(entries, { given, skipped, maxBytes }),
  };
}
