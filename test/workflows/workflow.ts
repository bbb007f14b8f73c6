import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { Project } from '../cli/project.js';

export type Table = Record<string, string>;

export interface Step {
  id?: string;
  if?: string;
  uses?: string;
  run?: string;
  with?: Table;
}

export interface Job {
  uses?: string;
  with?: Table;
  steps?: Step[];
}

export const text = (path: string) => readFileSync(join(PACKAGE_ROOT, path), 'utf8');
export const workflowAt = (path: string) => parse(text(path));
export const expression = (body: string) => `\${{ ${body} }}`;
export const stepOf = (job: Job, id: string) => job.steps?.find((step) => step.id === id);
export const action = parse(text('action.yml'));

/** The names in the first column of the tables under one heading of the manual. */
export function namesUnder(heading: string) {
  const sections = text('docs/workflow.md').split(/^## /m);
  const section = sections.find((one) => one.startsWith(heading)) ?? '';
  return [...section.matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name);
}

/** What a step has set, whether on one line or between delimiters. */
export const outputsIn = (output: string): Table =>
  Object.fromEntries(
    [...output.matchAll(/^([\w-]+)(?:=(.*)|<<(\w+)\n([^]*?)\n\3)$/gm)].map(
      ([, name, line, , lines]) => [name, line ?? lines],
    ),
  );

/** Runs a step's script as a runner does, in a new folder that holds `files`. */
export function runStep(step: Step | undefined, env: Table, files: Table = {}) {
  if (step?.run === undefined) throw new Error('There is no such script.');
  const project = new Project();
  try {
    for (const [path, content] of Object.entries({ ...files, output: '' })) {
      project.write(path, content);
    }
    const { status, stdout } = spawnSync('bash', ['-ec', step.run], {
      cwd: project.root,
      encoding: 'utf8',
      env: {
        PATH: process.env.PATH,
        GITHUB_OUTPUT: project.path('output'),
        RUNNER_TEMP: project.root,
        ...env,
      },
    });
    return { status, stdout, output: readFileSync(project.path('output'), 'utf8') };
  } finally {
    project.remove();
  }
}
