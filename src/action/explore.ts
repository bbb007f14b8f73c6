// A search without vectors or a receipt, which goes on from where the last one stopped.
import { randomInt, randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import {
  EXIT_CODES,
  explore,
  messageOf,
  printable,
  renderDiscovered,
  renderExplored,
  statusOfSearch,
  type Discovered,
} from '../index.js';
import type { Annotation } from './annotations.js';
import { EXPLORED, exploredFiles, newArtifact, uploadArtifact } from './artifact.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { inTime } from './deadline.js';
import { subjectId } from './identity.js';
import { readExploreInputs, readOutputInputs } from './inputs.js';

type Cache = typeof import('@actions/cache');

/** Without the cache, a search only starts from nothing. */
async function tryCache(use: (cache: Cache) => Promise<unknown>): Promise<void> {
  if (!process.env.ACTIONS_RUNTIME_TOKEN) return;
  try {
    await inTime(use(await import('@actions/cache')));
  } catch (error) {
    core.info(printable(`The search's corpus is not cached: ${messageOf(error)}`));
  }
}

function annotationOf(finding: Discovered): Annotation {
  const [title = '', ...lines] = renderDiscovered({ ...finding, file: undefined })
    .trim()
    .split('\n');
  return { level: 'error', title, message: lines.map((line) => line.trim()).join('\n') };
}

export async function exploreCommand(): Promise<Conclusion> {
  const { seed = randomInt(2 ** 32), ...inputs } = readExploreInputs();
  const { failOn, artifactName } = readOutputInputs();
  const artifact = newArtifact(inputs.wasm ?? 'asset', artifactName);
  const prefix = `estamora-search-${subjectId()}-`;
  // An entry is only found under the path that it was saved from.
  const searchCorpus = resolve(process.env.RUNNER_TEMP ?? tmpdir(), `${prefix}corpus`);
  await tryCache((cache) => cache.restoreCache([searchCorpus], prefix, [prefix]));

  // The runner sends this to a step that is cancelled or out of time.
  const interruption = new AbortController();
  process.once('SIGINT', () => {
    interruption.abort();
  });
  core.info(`Seed ${seed}\n`);
  const result = await explore({
    ...inputs,
    seed,
    failOn,
    searchCorpus,
    out: join(artifact.folder, EXPLORED),
    signal: interruption.signal,
    onFinding: (finding) => {
      core.info(renderDiscovered(finding));
    },
  });
  const { aborted } = interruption.signal;
  const ending = renderExplored(result, aborted);
  core.info(ending);

  const { findings, warnings, sequences } = result;
  const uploaded =
    findings.length > 0 ? await uploadArtifact(artifact, await exploredFiles(artifact)) : [];
  // An entry cannot be replaced, so each has a key of its own, and the newest is restored.
  if (sequences?.added)
    await tryCache((cache) => cache.saveCache([searchCorpus], `${prefix}${randomUUID()}`));

  const status = statusOfSearch(result, inputs.calls);
  const shown = status === 'CONFORMANT' ? 'NO_FINDINGS' : status;
  const level = status === 'INCONCLUSIVE' ? 'error' : 'warning';
  const text = [`Seed ${seed}\n`, ...findings.map(renderDiscovered), ...warnings, ending].join(
    '\n',
  );
  return {
    status: shown,
    exitCode: EXIT_CODES[status],
    annotations: [
      ...findings.map(annotationOf),
      ...warnings.map((message): Annotation => ({ level, title: 'Not judged', message })),
      ...uploaded,
    ],
    summary: noteSummary(shown, text),
  };
}
