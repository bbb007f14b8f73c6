import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Corpus } from '../corpus/corpus.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import { cratesIn, sourcesOfWasm, type SourceFile } from './crates.js';
import { groupBy } from './group.js';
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

/** So that a report's findings share one walk of the repository. */
const searched = new WeakMap<CompletedReport, { root: string; files: SourceFile[] }>();

function sourcesOf(report: CompletedReport, root: string): SourceFile[] {
  if (report.subject.kind !== 'wasm') return [];
  const known = searched.get(report);
  if (known?.root === root) return known.files;
  const present = [...groupBy(report.interface, ({ method }) => method)]
    .filter(([, checks]) => checks.every(({ result }) => result === 'passed'))
    .map(([method]) => method);
  const crates = cratesIn(root, (file) => repositoryPath(file, root) !== undefined);
  const files = sourcesOfWasm(resolve(report.subject.name), present, crates);
  searched.set(report, { root, files });
  return files;
}

function sole<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function placeOfMethod(method: string, sources: readonly SourceFile[]): Place | undefined {
  const all = (kind: 'exported' | 'traits' | 'functions'): (Place & { name: string })[] =>
    sources.flatMap((source) => source[kind].map((item) => ({ ...item, file: source.file })));
  // A trait's default method has no fn here. Its trait is in another crate, so the name must tell:
  // burn_from is FungibleBurnable's.
  const traits = all('traits');
  const verb = method.replace(/_.*/s, '');
  return (
    all('exported').find(({ name }) => name === method) ??
    sole(traits.filter(({ name }) => name.toLowerCase().includes(verb))) ??
    sole(traits.filter(({ name }) => /Token(Interface)?$/.test(name))) ??
    sole(all('functions').filter(({ name }) => name === method))
  );
}

/** The contract's function, or else the vector that shows the finding, if the repository has it. */
export function placeOfFinding(
  finding: Finding,
  report: CompletedReport,
  { root, corpus }: Repository,
): Place | undefined {
  const written = placeOfMethod(finding.method, sourcesOf(report, root));
  const place = written && inRepository(written, root);
  if (place) return place;
  const { vector } = finding.example;
  const declared = vector === null ? undefined : corpus?.locateVector(vector);
  return declared && inRepository(declared, root);
}
