import type { Exclusion } from '../model/profile.js';
import { lineageOf, refsOf, type Bundle } from './bundle.js';
import type { Diagnostic } from './diagnostic.js';
import { report, toDocument, type Document } from './document.js';
import type { ChecksDocument } from './documents/check.js';
import type { VectorDocument } from './documents/vector.js';
import { validateAssertions, validateChecks, validateVector } from './generated/documents.cjs';
import { isMapping } from './json.js';
import { COMMON_SET, type VectorPlace } from './layout.js';
import { assertionsProblems } from './rules/vector.js';
import { readYaml } from './yaml.js';

export interface VectorFile extends Document<VectorDocument> {
  place: VectorPlace;
}

export interface VectorFiles {
  read: VectorFile[];
  /** Where the files are that could not be read as vectors. */
  broken: VectorPlace[];
  /** Files of a team's own checks, which lie among its vectors. */
  checks: Document<ChecksDocument>[];
}

export function readVectors(
  places: Map<string, VectorPlace>,
  diagnostics: Diagnostic[],
): VectorFiles {
  const files: VectorFiles = { read: [], broken: [], checks: [] };
  for (const [file, place] of places) {
    const parsed = readYaml(file, diagnostics);
    if (place.kind === 'team' && holdsOnly('checks', parsed?.data)) {
      const document = toDocument(parsed, validateChecks, diagnostics);
      if (document) files.checks.push(document);
      continue;
    }
    if (holdsOnly('assertions', parsed?.data)) {
      const document = toDocument(parsed, validateAssertions, diagnostics);
      if (document) report(document, assertionsProblems(document.value), diagnostics);
      continue;
    }
    const document = toDocument(parsed, validateVector, diagnostics);
    if (document) files.read.push({ ...document, place });
    else files.broken.push(place);
  }
  return files;
}

/** A vector has an `assertions` key too, but not that alone. */
function holdsOnly(root: string, data: unknown): boolean {
  if (!isMapping(data) || !(root in data)) return false;
  return Object.keys(data).every((key) => key === root || key === '$schema');
}

export function sharedSetsOf({ manifest }: Bundle): string[] {
  return manifest.value.includes.shared_vectors ?? [];
}

function takesSet(bundle: Bundle, set: string): boolean {
  return lineageOf(bundle).some((item) => sharedSetsOf(item).includes(set));
}

export function exclusionsOf(bundle: Bundle): Exclusion[] {
  return lineageOf(bundle).flatMap(({ manifest }) => manifest.value.excludes ?? []);
}

/** The profile that a vector names. */
export function profileNamedBy({ profile, profile_version }: VectorDocument): string {
  return `${profile}@${profile_version}`;
}

export function owns(bundle: Bundle, place: VectorPlace): boolean {
  return place.kind === 'bundle' && place.bundle === bundle.home;
}

/** Whether a profile, or one that it extends, takes its vectors from this place. */
export function drawsOn(bundle: Bundle, place: VectorPlace): boolean {
  switch (place.kind) {
    case 'bundle':
      return lineageOf(bundle).some((item) => owns(item, place));
    case 'shared':
      return takesSet(bundle, place.steps[0] ?? '');
    case 'team':
      return true;
  }
}

export function consumes(bundle: Bundle, { place, value }: VectorFile): boolean {
  if (!drawsOn(bundle, place)) return false;
  if (place.kind === 'bundle') return owns(bundle, place) || offersItsMethods(bundle, value);
  if (value.profile === '*') return takesSet(bundle, COMMON_SET);
  return refsOf(bundle).includes(profileNamedBy(value));
}

/** Whether a profile that consumes the vector would also run it. */
export function runs(bundle: Bundle, { place, value }: VectorFile): boolean {
  if (exclusionsOf(bundle).some(({ vector }) => vector === value.id)) return false;
  return (
    owns(bundle, place) || profileNamedBy(value) === bundle.ref || offersItsMethods(bundle, value)
  );
}

function offersItsMethods(
  { catalog }: Bundle,
  { method, given = [], requires = [] }: VectorDocument,
): boolean {
  const called = given.flatMap((step) => ('call' in step ? step.call : []));
  return [method ?? [], called, requires].flat().every((id) => {
    const requirement = catalog.methods?.get(id)?.value.requirement;
    return requirement !== undefined && requirement !== 'forbidden';
  });
}
