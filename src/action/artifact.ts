import { randomBytes } from 'node:crypto';
import { copyFile, mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import * as core from '@actions/core';
import { glob } from 'tinyglobby';
import { messageOf } from '../index.js';
import type { Annotation } from './annotations.js';
import { inTime } from './deadline.js';

/** Where one run keeps its files, and the name that they are uploaded under. */
export interface Artifact {
  name: string;
  folder: string;
}

/**
 * The name ends at random. Nothing that a step can see tells the jobs of a matrix apart, and
 * GitHub refuses a second artifact of one name.
 */
export function newArtifact(contract: string, name?: string): Artifact {
  const label = basename(contract, '.wasm')
    .replace(/[^\w.-]+/g, '-')
    .slice(0, 40);
  const unique = `estamora-${label}-${randomBytes(6).toString('hex')}`;
  return { name: name ?? unique, folder: resolve(process.env.RUNNER_TEMP ?? tmpdir(), unique) };
}

/** The artifact's folder for what generated calls found. */
export const EXPLORED = 'explored';

/** By their names in the artifact. */
export async function exploredFiles({ folder }: Artifact): Promise<Record<string, string>> {
  const names = await glob(`${EXPLORED}/*`, { cwd: folder });
  return Object.fromEntries(names.sort().map((name) => [name, join(folder, name)]));
}

/** Uploads each file under its key. A failure only warns, and leaves the files on disk. */
export async function uploadArtifact(
  { name, folder }: Artifact,
  files: Record<string, string>,
): Promise<Annotation[]> {
  const warning = (why: string): Annotation[] => [
    {
      level: 'warning',
      title: 'No artifact was uploaded',
      message: `${why}\nLeft on disk: ${Object.values(files).join(', ')}`,
    },
  ];
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    return warning('This runner has no artifact service.');
  }
  try {
    await mkdir(folder, { recursive: true });
    const staged = await Promise.all(
      Object.entries(files).map(async ([entry, path]) => {
        const copy = join(folder, entry);
        if (resolve(path) !== copy) await copyFile(path, copy);
        return copy;
      }),
    );
    const { DefaultArtifactClient } = await import('@actions/artifact');
    await inTime(new DefaultArtifactClient().uploadArtifact(name, staged, folder));
    core.setOutput('artifact-name', name);
    return [];
  } catch (error) {
    return warning(messageOf(error) || 'The artifact service refused the upload.');
  }
}
