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
export interface Crate {
  /** As the wasm is named. */
  name: string;
  folder: string;
  files: string[];
}

const NOT_SOURCE = ['**/{target,node_modules,test,tests,testutils}/**'];
const TEST_FILES = ['**/{test,tests,testutils}.rs', '**/{test_*,*_test,*_tests}.rs'];

/** Hidden folders are left out by default. */
function filesIn(cwd: string, pattern: string, ignore: readonly string[] = []): string[] {
  const options = {
    cwd,
    ignore: [...NOT_SOURCE, ...TEST_FILES, ...ignore],
    followSymbolicLinks: false,
  };
  return globSync(pattern, options)
    .sort()
    .map((file) => resolve(cwd, file));
}

/** Of a package, or of a file such as my-token.optimized.wasm. */
function crateName(name: string): string {
  return basename(name).replace(/\..*/s, '').replaceAll('-', '_');
}

function setting(manifest: TomlTable, table: string, key: string): string | undefined {
  const value: unknown = new Map(Object.entries(manifest[table] ?? {})).get(key);
  return typeof value === 'string' ? value : undefined;
}

function cratesOf(file: string, manifests: readonly string[]): Crate[] {
  const folder = dirname(file);
  const manifest = parse(readFileSync(file, 'utf8'));
  const name = setting(manifest, 'lib', 'name') ?? setting(manifest, 'package', 'name');
  if (name === undefined) return [];
  const nested = manifests
    .map((other) => dirname(other) + sep)
    .filter((other) => other.startsWith(folder + sep) && other !== folder + sep);
  const sources = join(folder, dirname(setting(manifest, 'lib', 'path') ?? 'src/lib.rs'));
  const files = filesIn(sources, '**/*.rs', ['{examples,benches,bin}/**']).filter(
    (source) => !nested.some((other) => source.startsWith(other)),
  );
  return [
    { name: crateName(name), folder, files },
    ...filesIn(folder, 'examples/*.rs').map((example) => ({
      name: crateName(example),
      folder,
      files: [example],
    })),
  ];
}

/** A file that cannot be read or parsed costs a location, never the verdict. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

export function cratesIn(root: string, isOwn: (file: string) => boolean): Crate[] {
  const manifests = filesIn(root, '**/Cargo.toml').filter(isOwn);
  return manifests.flatMap((file) => orNone(() => cratesOf(file, manifests)));
}

function sourcesOf({ files }: Crate): SourceFile[] {
  return files.flatMap((file) =>
    orNone(() => [{ file, ...outlineOf(readFileSync(file, 'utf8')) }]),
  );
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

/** The files that a wasm with these functions was built from. Empty where that is in doubt. */
export function sourcesOfWasm(
  wasm: string,
  functions: readonly string[],
  crates: readonly Crate[],
): SourceFile[] {
  const named = crates.filter(({ name }) => name === crateName(wasm));
  if (named.length > 0) {
    const crate = nearest(named, wasm);
    return crate ? sourcesOf(crate) : [];
  }
  // Where Cargo put it, it still has its crate's name. Elsewhere it may be a renamed copy.
  if (/(^|[\\/])wasm32[\w-]*[\\/]/.test(wasm)) return [];
  const [only, another] = crates
    .map(sourcesOf)
    .filter((files) => files.some(({ isContract }) => isContract));
  if (!only || another) return [];
  const exported = only.flatMap((file) => file.exported.map(({ name }) => name));
  const hasDefaults = only.some(({ traits }) => traits.length > 0);
  return hasDefaults || functions.every((name) => exported.includes(name)) ? only : [];
}
