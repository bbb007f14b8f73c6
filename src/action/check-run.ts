import { printable, printableLine, type Place } from '../index.js';
import type { Annotation } from './annotations.js';
import { clip } from './clip.js';
import type { Conclusion } from './conclusion.js';
import { MAX_BODY_BYTES, type GitHub } from './github.js';
import { checkName } from './identity.js';
import { redacted } from './secrets.js';

const BATCH_SIZE = 50;
const MAX_TITLE_BYTES = 255;
const MAX_MESSAGE_BYTES = 64_000;

interface CheckAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning';
  title: string;
  message: string;
}

function checkAnnotation({ level, title, message }: Annotation, place: Place): CheckAnnotation {
  return {
    path: place.file,
    start_line: place.line,
    end_line: place.line,
    annotation_level: level === 'error' ? 'failure' : 'warning',
    title: clip(redacted(printableLine(title)), MAX_TITLE_BYTES),
    message: clip(redacted(printable(message)), MAX_MESSAGE_BYTES),
  };
}

/** Returns the annotations that it could not take: the API requires a file and a line. */
export async function createCheckRun(
  { octokit, repo, commit }: GitHub,
  { status, exitCode, summary, annotations }: Conclusion,
): Promise<Annotation[]> {
  const placed = annotations.flatMap((one) => (one.place ? checkAnnotation(one, one.place) : []));
  const output = { title: status, summary: redacted(summary(MAX_BODY_BYTES)) };
  // Complete from the start, so that a later batch's failure cannot leave it pending for ever.
  const { data: check } = await octokit.rest.checks.create({
    ...repo,
    name: clip(redacted(printableLine(checkName())), MAX_TITLE_BYTES),
    head_sha: commit,
    status: 'completed',
    conclusion: exitCode === 0 ? 'success' : 'failure',
    output: { ...output, annotations: placed.slice(0, BATCH_SIZE) },
  });
  for (let start = BATCH_SIZE; start < placed.length; start += BATCH_SIZE) {
    await octokit.rest.checks.update({
      ...repo,
      check_run_id: check.id,
      output: { ...output, annotations: placed.slice(start, start + BATCH_SIZE) },
    });
  }
  return annotations.filter(({ place }) => place === undefined);
}
