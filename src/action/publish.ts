import * as core from '@actions/core';
import { messageOf, printable } from '../index.js';
import { annotate, type Annotation } from './annotations.js';
import { createCheckRun } from './check-run.js';
import { upsertComment } from './comment.js';
import type { Conclusion } from './conclusion.js';
import { connect } from './github.js';
import type { Audience } from './inputs.js';

/** GitHub drops a job summary of over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

function warning(title: string, error: unknown): Annotation[] {
  return [{ level: 'warning', title, message: messageOf(error) }];
}

async function writeSummary({ summary }: Conclusion): Promise<Annotation[]> {
  try {
    await core.summary.addRaw(summary(MAX_SUMMARY_BYTES)).write();
    return [];
  } catch (error) {
    return warning('The job summary was not written', error);
  }
}

async function writeComment(conclusion: Conclusion, token?: string): Promise<Annotation[]> {
  try {
    await upsertComment(await connect(token), conclusion);
    return [];
  } catch (error) {
    return warning('The comment was not written', error);
  }
}

async function writeCheckRun(conclusion: Conclusion, token?: string): Promise<Annotation[]> {
  try {
    return await createCheckRun(await connect(token), conclusion);
  } catch (error) {
    // No warning: this is the ordinary case for a fork.
    core.info(printable(`Annotating this step in place of a check run: ${messageOf(error)}`));
    return conclusion.annotations;
  }
}

/** Each part fails alone, and none changes the verdict. What is left to say goes to the step. */
export async function publish(conclusion: Conclusion, audience: Audience): Promise<void> {
  const { token, checkRun, comment } = audience;
  annotate([
    ...(await writeSummary(conclusion)),
    ...(comment ? await writeComment(conclusion, token) : []),
    ...(checkRun ? await writeCheckRun(conclusion, token) : conclusion.annotations),
  ]);
}
