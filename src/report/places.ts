import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Corpus } from '../corpus/corpus.js';
import { PACKAGE_ROOT } from '../model/installation.js';
import { Crates, type SourceFile } from './crates.js';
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

/** Where findings are in one repository, which it walks once. */
export class Places {
  private readonly crates: Crates;
  private readonly sources = new WeakMap<CompletedReport, SourceFile[]>();

  constructor(readonly root: string) {
    this.crates = new Crates(root, (file) => repositoryPath(file, root) !== undefined);
  }

  /** The contract's function, or else the vector that shows the finding, if the repository has it. */
  ofFinding(
    finding: Finding,
    report: CompletedReport,
    corpus?: Repository['corpus'],
  ): Place | undefined {
    const written = placeOfMethod(finding.method, this.sourcesOf(report));
    const place = written && inRepository(written, this.root);
    if (place) return place;
    const { vector } = finding.example;
    const declared = vector === null ? undefined : corpus?.locateVector(vector);
    return declared && inRepository(declared, this.root);
  }

  private sourcesOf(report: CompletedReport): SourceFile[] {
    if (report.subject.kind !== 'wasm') return [];
    const present = [...groupBy(report.interface, ({ method }) => method)]
      .filter(([, checks]) => checks.every(({ result }) => result === 'passed'))
      .map(([method]) => method);
    const files =
      this.sources.get(report) ?? this.crates.sourcesOf(resolve(report.subject.name), present);
    this.sources.set(report, files);
    return files;
  }
}

/** For one finding. `Places` serves many. */
export function placeOfFinding(
  finding: Finding,
  report: CompletedReport,
  { root, corpus }: Repository,
): Place | undefined {
  return new Places(root).ofFinding(finding, report, corpus);
}
