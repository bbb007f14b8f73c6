// A team's own checks: in its config, or in files among its vectors.
import type { Interfaces } from '../expr/typing.js';
import type { Digest } from '../model/scalars.js';
import type { Bundle, Catalog, CatalogEntry } from './bundle.js';
import type { LoadedConfig } from './config.js';
import { isError, type Diagnostic, type Location, type Locator } from './diagnostic.js';
import { digestOf } from './digest.js';
import { report, type Document } from './document.js';
import type { ChecksDocument, WrittenCheck } from './documents/check.js';
import type { ProfileDocument } from './documents/profile.js';
import { idOfCheck } from './lower/check.js';
import { lowerTerms } from './lower/terms.js';
import { error, type Problems } from './problem.js';
import { functionProblems, ownCheckProblems } from './rules/own-check.js';
import type { Surroundings } from './rules/placement.js';
import { vectorProblems } from './rules/vector.js';
import type { VectorFile } from './vector-file.js';

/** The profile of a contract that has no standard, and is judged by its team's checks alone. */
export const CHECKS_ALONE = 'checks';

export interface CheckEntry extends CatalogEntry<WrittenCheck> {
  digest: Digest;
}

export function checksIn(
  config: LoadedConfig | undefined,
  files: readonly Document<ChecksDocument>[],
): CheckEntry[] {
  const entriesOf = (origin: Locator, checks: WrittenCheck[] = []): CheckEntry[] =>
    checks.map((value, index) => ({
      value,
      origin,
      path: ['checks', index],
      digest: digestOf(value),
    }));
  return [
    ...(config ? entriesOf(config, config.config.checks) : []),
    ...files.flatMap((file) => entriesOf(file, file.value.checks)),
  ];
}

export function locateCheck(
  id: string,
  checks: readonly CheckEntry[],
): Required<Location> | undefined {
  const entry = checks.find(({ value }) => idOfCheck(value) === id);
  return entry?.origin.locate(entry.path);
}

/** It has no rule but the checks, so there is none without them. */
export function bundleOfChecksAlone(
  checks: readonly CheckEntry[],
  bundles: readonly Bundle[],
): Bundle[] {
  const [first] = checks;
  if (!first || bundles.some(({ manifest }) => manifest.value.profile.id === CHECKS_ALONE))
    return [];
  const title = "The team's own checks";
  const value: ProfileDocument = {
    estamora_spec_version: '1.0',
    profile: { id: CHECKS_ALONE, version: '1.0', title, status: 'stable', summary: title },
    includes: { vectors: [] },
  };
  const { file, locate } = first.origin;
  const none = new Map<string, never>();
  return [
    {
      ref: `${CHECKS_ALONE}@1.0`,
      home: { folder: '', manifest: file, isExample: false, files: [] },
      manifest: { file, locate, value, digest: digestOf(value) },
      catalog: {
        methods: none,
        authorization: none,
        events: none,
        behaviors: none,
        invariants: none,
        failures: none,
        contracts: none,
        terms: lowerTerms(value),
      },
      digests: checks.map(({ digest }) => digest),
      ancestors: [],
      isImplied: true,
    },
  ];
}

function reportIn(
  { origin, path }: CheckEntry,
  problems: Problems,
  diagnostics: Diagnostic[],
): void {
  const placed = Array.from(problems, (problem) => ({
    ...problem,
    path: [...path, ...problem.path],
  }));
  report(origin, placed, diagnostics);
}

/** As far as that can be done without the wasm. */
export function checkOwnChecks(
  checks: readonly CheckEntry[],
  { bundles, byId }: Pick<Surroundings, 'bundles' | 'byId'>,
  diagnostics: Diagnostic[],
): void {
  // A waiver of one id must not excuse two things.
  const taken = new Set([
    'outcome',
    ...byId.keys(),
    ...bundles.flatMap(({ catalog: { authorization, behaviors, invariants, failures } }) =>
      [authorization, behaviors, invariants, failures].flatMap((section) => [
        ...(section?.keys() ?? []),
      ]),
    ),
  ]);
  for (const entry of checks) {
    const id = idOfCheck(entry.value);
    const message = `another check, rule or vector has the id "${id}"`;
    const duplicate = error('duplicate-id', ['id'], message, 'Give this check an "id" of its own');
    reportIn(
      entry,
      [...(taken.has(id) ? [duplicate] : []), ...ownCheckProblems(entry.value)],
      diagnostics,
    );
    taken.add(id);
  }
}

/** What the checks, and the vectors that name a function, get wrong about these contracts. */
export function misfitsOf(
  checks: readonly CheckEntry[],
  vectors: readonly VectorFile[],
  catalog: Catalog,
  contracts: Interfaces,
): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const entry of checks)
    reportIn(entry, ownCheckProblems(entry.value, contracts), diagnostics);
  for (const vector of vectors.filter(({ value }) => value.function !== undefined)) {
    const missing = [...functionProblems(vector.value.function, contracts)];
    report(
      vector,
      missing.length > 0 ? missing : vectorProblems(vector.value, catalog, contracts),
      diagnostics,
    );
  }
  return diagnostics.filter(isError);
}
