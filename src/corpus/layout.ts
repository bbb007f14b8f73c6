import { statSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path';

import { globSync } from 'tinyglobby';

import { messageOf } from '../model/errors.js';
import type { LoadedConfig } from './config.js';
import type { Diagnostic } from './diagnostic.js';
import { aboutFile, report } from './document.js';
import type { Path } from './json.js';
import { error, warning } from './problem.js';

export const COMMON_SET = 'common';

export interface BundleFolder {
  folder: string;
  manifest: string;
  /** In profiles/examples/. */
  isExample: boolean;
  /** The folders <id> and <version>, where the layout prescribes them. */
  filedAs?: { id: string; version?: string };
  /** Its YAML files outside vectors/, but for the manifest. */
  files: string[];
}

/** Where a vector's file is. `steps` lead to it from the vectors/ folder. */
export type VectorPlace =
  | { kind: 'bundle'; bundle: BundleFolder; steps: string[] }
  | { kind: 'shared'; steps: string[] }
  | { kind: 'team' };

export interface Layout {
  bundles: BundleFolder[];
  /** By file. */
  vectors: Map<string, VectorPlace>;
}

/** Finds the files of a corpus and of a config's folders, without reading any. */
export function survey(
  root: string,
  config: LoadedConfig | undefined,
  diagnostics: Diagnostic[],
  unread: readonly string[] = [],
): Layout {
  const layout: Layout = { bundles: [], vectors: new Map() };
  const seen = new Set([config?.file]);
  // A folder may be reached twice, as when a config names the corpus's own.
  const unseenFiles = (folder: string, ignored: string[] = []): string[] => {
    const files = yamlFiles(folder, diagnostics, ignored).filter((file) => !seen.has(file));
    for (const file of files) seen.add(file);
    return files;
  };

  const profiles = join(root, 'profiles');
  const ignored = unread.map((folder) => `${posix.relative('profiles', folder)}/**`);
  addBundles(layout, unseenFiles(profiles, ignored), profiles, diagnostics);
  const library = join(root, 'vectors');
  for (const file of unseenFiles(library)) {
    layout.vectors.set(file, { kind: 'shared', steps: stepsTo(file, library) });
  }
  if (config === undefined) return layout;
  for (const folder of configFolders(config, 'profiles', diagnostics)) {
    addBundles(layout, unseenFiles(folder), undefined, diagnostics);
  }
  for (const folder of configFolders(config, 'vectors', diagnostics)) {
    for (const file of unseenFiles(folder)) layout.vectors.set(file, { kind: 'team' });
  }
  return layout;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function yamlFiles(folder: string, diagnostics: Diagnostic[], ignored: string[]): string[] {
  if (!isFolder(folder)) return [];
  try {
    const options = {
      cwd: folder,
      caseSensitiveMatch: false,
      ignore: ['**/node_modules/**', ...ignored],
    };
    return globSync('**/*.{yaml,yml}', options)
      .sort()
      .map((file) => resolve(folder, file));
  } catch (thrown) {
    const message = `the folder cannot be read: ${messageOf(thrown)}`;
    diagnostics.push(aboutFile(folder, error('unreadable-file', [], message)));
    return [];
  }
}

function stepsTo(file: string, folder: string): string[] {
  return relative(folder, file).split(sep);
}

/** Under a corpus's `profiles` a bundle is two folders down. In a config's, it may be anywhere. */
function addBundles(
  layout: Layout,
  files: string[],
  profiles: string | undefined,
  diagnostics: Diagnostic[],
): void {
  const manifests = files.filter((file) => /^profile\.ya?ml$/.test(basename(file)));
  const bundles: BundleFolder[] = [];
  const holding = (file: string): BundleFolder | undefined =>
    bundles.find(({ folder }) => file.startsWith(folder + sep));
  for (const manifest of manifests.sort((a, b) => dirname(a).length - dirname(b).length)) {
    const bundle = holding(manifest) ? undefined : bundleAt(manifest, profiles);
    if (bundle) bundles.push(bundle);
  }
  for (const file of files) {
    const bundle = holding(file);
    if (bundle === undefined) {
      const fix =
        profiles === undefined
          ? 'A bundle is a folder with a profile.yaml'
          : 'A bundle is a folder profiles/<id>/<version>/ or profiles/examples/<id>/ with a profile.yaml';
      diagnostics.push(
        aboutFile(file, warning('stray-file', [], 'no bundle holds this file', fix)),
      );
      continue;
    }
    const [top, ...steps] = stepsTo(file, bundle.folder);
    if (top === 'vectors') layout.vectors.set(file, { kind: 'bundle', bundle, steps });
    else if (file !== bundle.manifest) bundle.files.push(file);
  }
  layout.bundles.push(...bundles);
}

function bundleAt(manifest: string, profiles: string | undefined): BundleFolder | undefined {
  const bundle = { folder: dirname(manifest), manifest, isExample: false, files: [] };
  if (profiles === undefined) return bundle;
  const [first, second, ...rest] = stepsTo(manifest, profiles);
  if (first === undefined || second === undefined || rest.length !== 1) return undefined;
  return first === 'examples'
    ? { ...bundle, isExample: true, filedAs: { id: second } }
    : { ...bundle, filedAs: { id: first, version: second } };
}

function configFolders(
  config: LoadedConfig,
  key: 'vectors' | 'profiles',
  diagnostics: Diagnostic[],
): string[] {
  const listed = config.config[key] ?? [];
  const entries: [string, Path][] =
    typeof listed === 'string'
      ? [[listed, [key]]]
      : listed.map((name, index) => [name, [key, index]]);
  return entries.map(([name, path]) => {
    const folder = resolve(dirname(config.file), name);
    if (!isFolder(folder)) {
      const fix = "The path starts from the config's folder";
      report(
        config,
        [error('missing-folder', path, `"${name}" is not a folder`, fix)],
        diagnostics,
      );
    }
    return folder;
  });
}
