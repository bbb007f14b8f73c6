import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { parse, type TomlTable } from 'smol-toml';
import { globSync } from 'tinyglobby';
import { outlineOf, type Outline } from './rust.js';

export interface SourceFile extends Outline {
  /** Absolute. */
  file: string;
}

/** What Cargo builds into one wasm: a package's library, or one of its examples. */
interface Crate {
  /** As the wasm is named. */
  name: string;
  folder: string;
  /** Listed only when they are asked for: a repository may have a thousand crates. */
  files: () => string[];
}

const NOT_SOURCE = ['**/{target,node_modules,test,tests,testutils}/**'];
const TEST_FILES = ['**/{test,tests,testutils}.rs', '**/{test_*,*_test,*_tests}.rs'];

/** Hidden folders are left out by default. */
function filesIn(cwd: string, patterns: string[], ignore: readonly string[] = []): string[] {
  const options = {
    cwd,
    ignore: [...NOT_SOURCE, ...TEST_FILES, ...ignore],
    followSymbolicLinks: false,
  };
  return globSync(patterns, options)
    .sort()
    .map((file) => resolve(cwd, file));
}

/** Of a package, or of a file such as my-token.optimized.wasm. */
export function crateName(name: string): string {
  return basename(name).replace(/\..*/s, '').replaceAll('-', '_');
}

function setting(manifest: TomlTable, table: string, key: string): string | undefined {
  const value: unknown = new Map(Object.entries(manifest[table] ?? {})).get(key);
  return typeof value === 'string' ? value : undefined;
}

function libraryOf(file: string, manifests: readonly string[]): Crate[] {
  const folder = dirname(file);
  const manifest = parse(readFileSync(file, 'utf8'));
  const name = setting(manifest, 'lib', 'name') ?? setting(manifest, 'package', 'name');
  if (name === undefined) return [];
  const files = (): string[] => {
    const nested = manifests
      .map((other) => dirname(other) + sep)
      .filter((other) => other.startsWith(folder + sep) && other !== folder + sep);
    const sources = join(folder, dirname(setting(manifest, 'lib', 'path') ?? 'src/lib.rs'));
    return filesIn(sources, ['**/*.rs'], ['{examples,benches,bin}/**']).filter(
      (source) => !nested.some((other) => source.startsWith(other)),
    );
  };
  return [{ name: crateName(name), folder, files }];
}

/** A file that cannot be read or parsed costs a location, never the verdict. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function cratesIn(root: string, isOwn: (file: string) => boolean): Crate[] {
  const found = filesIn(root, ['**/Cargo.toml', '**/examples/*.rs']);
  const manifests = found.filter((file) => file.endsWith('.toml') && isOwn(file));
  const libraries = manifests.flatMap((file) => orNone(() => libraryOf(file, manifests)));
  const folders = new Set(libraries.map(({ folder }) => folder));
  const examples = found
    .filter((file) => file.endsWith('.rs'))
    .map((file) => ({
      name: crateName(file),
      folder: dirname(dirname(file)),
      files: () => [file],
    }));
  return [...libraries, ...examples.filter(({ folder }) => folders.has(folder))];
}

function outlinesOf({ files }: Crate): SourceFile[] {
  return orNone(files).flatMap((file) =>
    orNone(() => [{ file, ...outlineOf(readFileSync(file, 'utf8')) }]),
  );
}

/** Undefined as soon as a second one turns up. */
function soleContractOf(crates: readonly Crate[]): SourceFile[] | undefined {
  let only: SourceFile[] | undefined;
  for (const crate of crates) {
    const files = outlinesOf(crate);
    if (!files.some(({ isContract }) => isContract)) continue;
    if (only) return undefined;
    only = files;
  }
  return only;
}

/** Two workspaces may each have a crate of the name. The wasm is built below its own. */
function nearest(crates: readonly Crate[], wasm: string): Crate | undefined {
  const distance = ({ folder }: Crate): number =>
    relative(dirname(wasm), folder)
      .split(sep)
      .filter((step) => step === '..').length;
  const least = Math.min(...crates.map(distance));
  const [only, another] = crates.filter((crate) => distance(crate) === least);
  return another ? undefined : only;
}

/** A repository's crates, which are looked for at the first question. */
export class Crates {
  private all?: Crate[];
  private soleContract?: SourceFile[];

  constructor(
    private readonly root: string,
    private readonly isOwn: (file: string) => boolean,
  ) {}

  /** The files that a wasm with these functions was built from. Empty where that is in doubt. */
  sourcesOf(wasm: string, functions: readonly string[]): SourceFile[] {
    const crates = (this.all ??= cratesIn(this.root, this.isOwn));
    const named = crates.filter(({ name }) => name === crateName(wasm));
    if (named.length > 0) {
      const crate = nearest(named, wasm);
      return crate ? outlinesOf(crate) : [];
    }
    // Where Cargo put it, it still has its crate's name. Elsewhere it may be a renamed copy.
    if (/(^|[\\/])wasm32[\w-]*[\\/]/.test(wasm)) return [];
    const only = (this.soleContract ??= soleContractOf(crates) ?? []);
    const exported = only.flatMap((file) => file.exported.map(({ name }) => name));
    const hasDefaults = only.some(({ traits }) => traits.length > 0);
    return hasDefaults || functions.every((name) => exported.includes(name)) ? only : [];
  }
}
