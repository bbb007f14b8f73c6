// Which section of a workspace's config is a wasm's. A build is often moved, as into an artifact.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, normalize, relative, resolve, sep } from 'node:path';
import type { ConfigFile, LoadedConfig } from '../corpus/config.js';
import { displayPath } from '../corpus/diagnostic.js';
import { sectionsOf } from '../corpus/rules/config.js';
import { viewOf } from '../corpus/workspace.js';
import { ProfileError } from '../model/errors.js';
import { listOf } from '../model/wording.js';
import { crateName } from '../report/crates.js';

interface Section {
  name: string;
  written: string;
  /** Absolute. */
  path: string;
}

export function sectionsIn(file: ConfigFile | undefined): Section[] {
  if (!file) return [];
  return [...sectionsOf(file.config)].map(([name, { wasm }]) => ({
    name,
    written: wasm,
    path: resolve(dirname(file.file), wasm),
  }));
}

function haveTheSameBytes(first: string, second: string): boolean {
  const [one, other] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return (
    one?.isFile() === true &&
    one.size === other?.size &&
    readFileSync(first).equals(readFileSync(second))
  );
}

/** `others` are the run's other files, of which one may be that section's with more right. */
export function sectionOf(
  file: ConfigFile | undefined,
  wasm: string,
  others: readonly string[] = [],
): Section | undefined {
  const given = resolve(wasm);
  const isAt = (path: string, { written }: Section): boolean =>
    resolve(path).endsWith(sep + normalize(written));
  const isNamesake = ({ path }: Section): boolean => crateName(path) === crateName(given);
  const likeliestFirst: ((section: Section) => boolean)[] = [
    ({ path }) => path === given,
    (section) => isAt(given, section) && !others.some((other) => resolve(other) === section.path),
    (section) => isNamesake(section) && dirname(section.path) === dirname(given),
    (section) =>
      isNamesake(section) &&
      (existsSync(section.path)
        ? haveTheSameBytes(section.path, given)
        : !others.some((other) => isAt(other, section))),
  ];
  for (const fits of likeliestFirst) {
    const found = sectionsIn(file).filter(fits);
    if (found.length > 1)
      throw new ProfileError(
        `${wasm} could be the contract ${listOf(
          found.map(({ name }) => name),
          'or',
        )} of the config. Keep it at the path that its section gives.`,
      );
    if (found[0]) return found[0];
  }
  return undefined;
}

/** Without a wasm, what the config's contracts share. */
export function configFor(
  file: ConfigFile,
  wasm?: string,
  others: readonly string[] = [],
): LoadedConfig {
  const own = wasm === undefined ? undefined : sectionOf(file, wasm, others);
  // The contracts of one build move together.
  const wasmOf = (name: string): string => {
    const { path = '' } = sectionsIn(file).find((section) => section.name === name) ?? {};
    if (wasm === undefined || !own) return path;
    const moved = [relative(dirname(own.path), path), basename(path)];
    return moved.map((way) => join(dirname(resolve(wasm)), way)).find(existsSync) ?? path;
  };
  const view = viewOf(file, own?.name, wasmOf);
  if (own || wasm === undefined || !file.config.contracts) return view;
  const warning = `${displayPath(file.file, '.')} has no section for ${wasm}, so only what is shared applies. \`estamora init\` adds one.`;
  return { ...view, warnings: [warning] };
}
