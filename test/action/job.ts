import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { NODE_FLAG, Project } from '../cli/project.js';
import { MockGitHub } from './github.js';

const metadata = parse(readFileSync(join(PACKAGE_ROOT, 'action.yml'), 'utf8'));

/** What a runner passes for each input that is left out. A job here has no token. */
const OMITTED = Object.fromEntries(
  Object.entries<{ default?: string }>(metadata.inputs).map(([name, input]) => [
    name,
    name === 'github-token' ? '' : (input.default ?? ''),
  ]),
);

/** A job's workspace, and the only GitHub that its steps can reach. */
export class Job extends Project {
  readonly github = new MockGitHub();

  /** Runs the built Action as a runner does, held to what action.yml declares. */
  async step(
    inputs: Record<string, string>,
    env: Record<string, string> = {},
    actionFolder = PACKAGE_ROOT,
  ) {
    expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
    this.write('output', '');
    this.write('summary', '');
    const child = spawn(process.execPath, [NODE_FLAG, join(actionFolder, metadata.runs.main)], {
      cwd: this.root,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        GITHUB_WORKSPACE: this.root,
        GITHUB_OUTPUT: this.path('output'),
        GITHUB_STEP_SUMMARY: this.path('summary'),
        GITHUB_REPOSITORY: 'acme/token',
        GITHUB_SHA: 'f'.repeat(40),
        GITHUB_RUN_ID: '7',
        RUNNER_TEMP: this.path('temp'),
        ...env,
        ...this.github.addresses,
        ...Object.fromEntries(
          Object.entries({ ...OMITTED, ...inputs }).map(([name, value]) => [
            `INPUT_${name.toUpperCase()}`,
            value,
          ]),
        ),
      },
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const entries = this.read('output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
    expect(Object.keys(metadata.outputs)).toEqual(expect.arrayContaining(Object.keys(outputs)));
    return { status, stdout, stderr, outputs, summary: this.read('summary') };
  }

  copyFromPackage(names: string[], folder: string): string {
    for (const name of names) {
      cpSync(join(PACKAGE_ROOT, name), join(this.path(folder), name), { recursive: true });
    }
    return this.path(folder);
  }

  override remove(): void {
    this.github.stop();
    super.remove();
  }
}
