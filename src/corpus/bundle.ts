import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ValidateFunction } from 'ajv';
import type { Digest, ProfileRef } from '../model/scalars.js';
import type { Terms } from '../model/terms.js';
import type { Diagnostic, Locator } from './diagnostic.js';
import { report, toDocument, type Document } from './document.js';
import type { WrittenAuthorizationRule } from './documents/authorization.js';
import type { WrittenBehavior } from './documents/behavior.js';
import type { WrittenEvent } from './documents/event.js';
import type { RuleText } from './documents/expression.js';
import type { WrittenFailure } from './documents/failure.js';
import type { WrittenInvariant } from './documents/invariant.js';
import type { WrittenMethod } from './documents/method.js';
import type { ProfileDocument } from './documents/profile.js';
import {
  validateAuthorization,
  validateBehavior,
  validateEvent,
  validateFailure,
  validateInvariant,
  validateMethod,
  validateProfile,
} from './generated/documents.cjs';
import type { Path } from './json.js';
import type { BundleFolder } from './layout.js';
import { declaredMethod, type DeclaredMethod } from './lower/entries.js';
import { lowerTerms } from './lower/terms.js';
import { error } from './problem.js';
import { uniqueIds } from './rules/uniqueness.js';
import { readYaml } from './yaml.js';

/** One method or rule, and where it is written. */
export interface CatalogEntry<T> {
  value: T;
  origin: Locator;
  path: Path;
}

/** By id. Undefined where the document could not be read: nothing is then known of its entries. */
export type CatalogSection<T> = ReadonlyMap<string, CatalogEntry<T>> | undefined;

export interface Catalog {
  methods: CatalogSection<DeclaredMethod>;
  authorization: CatalogSection<WrittenAuthorizationRule>;
  events: CatalogSection<WrittenEvent>;
  behaviors: CatalogSection<WrittenBehavior>;
  invariants: CatalogSection<WrittenInvariant>;
  failures: CatalogSection<WrittenFailure>;
  contracts: CatalogSection<RuleText>;
  terms: Terms | undefined;
}

export interface Bundle {
  ref: ProfileRef;
  home: BundleFolder;
  manifest: Document<ProfileDocument>;
  catalog: Catalog;
  digests: Digest[];
  /** Once inheritance is resolved, the bundles that it extends, nearest first. */
  ancestors: Bundle[];
  /** No file declares it. */
  isImplied?: boolean;
}

type SectionKey = Exclude<keyof ProfileDocument['includes'], 'vectors' | 'shared_vectors'>;

export function valuesOf<T>(section: CatalogSection<T>): T[] {
  return Array.from(section?.values() ?? [], ({ value }) => value);
}

export function lineageOf(bundle: Bundle): Bundle[] {
  return [bundle, ...bundle.ancestors];
}

export function refsOf(bundle: Bundle): ProfileRef[] {
  return lineageOf(bundle).map(({ ref }) => ref);
}

/** Whether a config brought it, and not the corpus. */
export function isFromConfig({ home }: Bundle): boolean {
  return home.filedAs === undefined;
}

function inFull(methods: CatalogSection<WrittenMethod>): CatalogSection<DeclaredMethod> {
  const entries = [...(methods ?? [])];
  return (
    methods &&
    new Map(entries.map(([id, entry]) => [id, { ...entry, value: declaredMethod(entry.value) }]))
  );
}

export function needsMethods({ includes, extends: parent, safeguards }: ProfileDocument): boolean {
  return includes.methods === undefined && parent === undefined && safeguards === undefined;
}

export function readBundle(home: BundleFolder, diagnostics: Diagnostic[]): Bundle | undefined {
  const manifest = toDocument(readYaml(home.manifest, diagnostics), validateProfile, diagnostics);
  if (manifest === undefined) return undefined;
  const { profile, includes, contracts = {} } = manifest.value;
  const digests = [manifest.digest];

  const section = <Root extends string, T extends { id: string }>(
    key: SectionKey,
    root: Root,
    validator: ValidateFunction<Record<Root, T[]>>,
  ): CatalogSection<T> => {
    const name = includes[key];
    if (name === undefined) return new Map();
    const file = join(home.folder, name);
    if (!existsSync(file)) {
      const message = `the bundle has no file "${name}"`;
      const problem = error(
        'missing-file',
        ['includes', key],
        message,
        'Add it, or correct the name',
      );
      report(manifest, [problem], diagnostics);
      return undefined;
    }
    const origin = toDocument(readYaml(file, diagnostics), validator, diagnostics);
    if (origin === undefined) return undefined;
    digests.push(origin.digest);
    const entries = origin.value[root].map((value, index) => ({
      value,
      origin,
      path: [root, index],
    }));
    report(origin, uniqueIds(origin.value[root], [root]), diagnostics);
    return new Map(entries.map((entry) => [entry.value.id, entry]));
  };

  const lacksMethods = needsMethods(manifest.value);
  const catalog: Catalog = {
    methods: lacksMethods ? undefined : inFull(section('methods', 'methods', validateMethod)),
    authorization: section('authorization', 'authorization_rules', validateAuthorization),
    events: section('events', 'events', validateEvent),
    behaviors: section('behavior', 'behaviors', validateBehavior),
    invariants: section('invariants', 'invariants', validateInvariant),
    failures: section('failures', 'failures', validateFailure),
    contracts: new Map(
      Object.entries(contracts).map(([name, value]) => [
        name,
        { value, origin: manifest, path: ['contracts', name] },
      ]),
    ),
    terms: lowerTerms(manifest.value),
  };
  const ref = `${profile.id}@${profile.version}`;
  return { ref, home, manifest, catalog, digests, ancestors: [] };
}
