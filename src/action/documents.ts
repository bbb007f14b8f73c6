// The report in the formats that other steps read.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Format } from '../index.js';

/** Each format is also the output that gives its path. */
const NAMES = { sarif: 'report.sarif', junit: 'junit.xml' } satisfies Partial<
  Record<Format, string>
>;

/** Gives each file's path, by its name. */
export async function writeDocuments(
  folder: string,
  render: (format: Format) => string,
): Promise<Record<string, string>> {
  await mkdir(folder, { recursive: true });
  const paths: Record<string, string> = {};
  for (const format of ['sarif', 'junit'] as const) {
    const path = join(folder, NAMES[format]);
    await writeFile(path, render(format));
    core.setOutput(format, path);
    paths[NAMES[format]] = path;
  }
  return paths;
}
