import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import type { Corpus } from '../corpus/corpus.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import type { CompletedReport, Finding } from './report.js';

export interface Place {
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
  column: number;
}

export interface Repository {
  root: string;
  corpus?: Pick<Corpus, 'locateVector'>;
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A file's path from the repository's root, or nothing if it is not the repository's own. */
export function repositoryPath(file: string, root: string): string | undefined {
  if (!existsSync(file) || !existsSync(root)) return undefined;
  const path = realpathSync(file);
  const repository = realpathSync(root);
  const own = realpathSync(PACKAGE_ROOT);
  // This package may be checked out into a folder of the repository, or be the repository.
  const inPackage = contains(own, path) && !contains(own, repository);
  if (inPackage || !contains(repository, path)) return undefined;
  return relative(repository, path).split(sep).join('/');
}

function inRepository({ file, line, column }: Place, root: string): Place | undefined {
  const path = repositoryPath(file, root);
  return path === undefined ? undefined : { file: path, line, column };
}

/** The contract's function, or else the vector that shows the finding, if the repository has it. */
export function placeOfFinding(
  finding: Finding,
  report: CompletedReport,
  { root, corpus }: Repository,
): Place | undefined {
  const { vector } = finding.example;
  const declared = vector === null ? undefined : corpus?.locateVector(vector);
  return declared && inRepository(declared, root);
}
