// A branch's reports, kept in GitHub's cache for its pull requests to be compared with.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import {
  compareReports,
  isAborted,
  messageOf,
  parseReport,
  printable,
  type CompletedReport,
  type Comparison,
  type Report,
  type SummaryEntry,
} from '../index.js';
import { inTime } from './deadline.js';
import { currentPullRequest, type PullRequest } from './event.js';
import { fingerprint, subjectId } from './identity.js';

/** Other events run on a branch too, but often check out a pull request's code. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** The same in every run: an entry is only found under the path that it was saved from. */
function cacheFolder(): string {
  return resolve(process.env.RUNNER_TEMP ?? tmpdir(), `estamora-base-${subjectId()}`);
}

function fileOf({ subject }: CompletedReport): string {
  return join(cacheFolder(), `${fingerprint(subject.name)}.json`);
}

/** A key may hold no comma, and one branch's name may begin with another's. */
function keyPrefix(ref: string): string {
  return `estamora-${subjectId()}-${fingerprint(ref)}-`;
}

async function emptyCacheFolder(): Promise<void> {
  await rm(cacheFolder(), { recursive: true, force: true });
  await mkdir(cacheFolder(), { recursive: true });
}

async function save(reports: readonly CompletedReport[]): Promise<void> {
  const { GITHUB_EVENT_NAME: event = '', GITHUB_REF: ref = '', GITHUB_SHA: sha = '' } = process.env;
  if (!BRANCH_EVENTS.includes(event) || !ref.startsWith('refs/heads/')) return;
  const { saveCache } = await import('@actions/cache');
  await emptyCacheFolder();
  for (const report of reports) await writeFile(fileOf(report), JSON.stringify(report));
  // An entry cannot be replaced, so each has a key of its own, and the newest is restored.
  await inTime(saveCache([cacheFolder()], `${keyPrefix(ref)}${sha}-${randomUUID()}`));
}

/** The base commit's reports, or else the branch's latest. */
async function restore({ base }: PullRequest): Promise<boolean> {
  const { restoreCache } = await import('@actions/cache');
  await emptyCacheFolder();
  const branch = keyPrefix(`refs/heads/${base.ref}`);
  const commit = `${branch}${base.sha}-`;
  return (await inTime(restoreCache([cacheFolder()], commit, [commit, branch]))) !== undefined;
}

async function comparisonOf(report: CompletedReport): Promise<Comparison | undefined> {
  const base = await readFile(fileOf(report), 'utf8').then(parseReport, () => undefined);
  if (base && !isAborted(base)) return compareReports(base, report);
  explainAbsence(`the cache has no readable report of ${report.subject.name}.`);
  return undefined;
}

function explainAbsence(why: string): void {
  core.info(printable(`No comparison with the base branch: ${why}`));
}

async function exchange(reports: readonly CompletedReport[]): Promise<Map<Report, Comparison>> {
  const comparisons = new Map<Report, Comparison>();
  const pull = await currentPullRequest();
  if (pull === undefined) {
    await save(reports);
  } else if (await restore(pull)) {
    for (const report of reports) {
      const comparison = await comparisonOf(report);
      if (comparison) comparisons.set(report, comparison);
    }
  } else {
    explainAbsence(`no run on ${pull.base.ref} could be restored.`);
  }
  return comparisons;
}

/** Saves on a branch and compares on a pull request. Call it once all is signed and uploaded. */
export async function withComparisons(reports: readonly Report[]): Promise<SummaryEntry[]> {
  const completed = reports.flatMap((report) => (isAborted(report) ? [] : report));
  try {
    if (completed.length > 0 && process.env.ACTIONS_RUNTIME_TOKEN) {
      const comparisons = await exchange(completed);
      return reports.map((report) => ({ report, comparison: comparisons.get(report) }));
    }
  } catch (error) {
    explainAbsence(messageOf(error));
  }
  return reports.map((report) => ({ report }));
}
