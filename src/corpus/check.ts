import type { Bundle } from './bundle.js';
import type { Diagnostic } from './diagnostic.js';
import { report } from './document.js';
import { findingsIn, reportOnce } from './findings.js';
import type { PlacedProblem } from './findings.js';
import { UNKNOWN_CATALOG } from './inheritance.js';
import { catalogFindings } from './rules/catalog.js';
import { missingKinds, unexercised } from './rules/coverage.js';
import { manifestProblems, strayFiles } from './rules/manifest.js';
import { placementProblems } from './rules/placement.js';
import type { Surroundings } from './rules/placement.js';
import { vectorProblems } from './rules/vector.js';
import { consumes, drawsOn, profileNamedBy, runs } from './vector-file.js';
import type { VectorFile, VectorFiles } from './vector-file.js';

/** Holds the documents that met their schemas to every rule. */
export function checkCorpus(
  surroundings: Surroundings,
  vectors: VectorFiles,
  diagnostics: Diagnostic[],
): void {
  const findings: PlacedProblem[][] = [];
  for (const bundle of surroundings.bundles.filter(({ isImplied }) => !isImplied)) {
    const consumed = vectors.read.filter((vector) => consumes(bundle, vector));
    const allVectorsRead = !vectors.broken.some((place) => drawsOn(bundle, place));
    const holdings = { ...surroundings, vectors: consumed, allVectorsRead };
    report(bundle.manifest, manifestProblems(bundle, holdings), diagnostics);
    for (const stray of strayFiles(bundle)) diagnostics.push(stray);
    findings.push(catalogFindings(bundle.catalog));
    if (allVectorsRead && bundle.catalog.methods) {
      const run = consumed.filter((vector) => runs(bundle, vector)).map(({ value }) => value);
      report(bundle.manifest, missingKinds(bundle, run), diagnostics);
      findings.push(unexercised(bundle, run));
    }
  }
  for (const vector of vectors.read) {
    report(vector, placementProblems(vector, surroundings), diagnostics);
    findings.push(vectorFindings(vector, surroundings.bundles));
  }
  reportOnce(findings.flat(), diagnostics);
}

/** A vector is held to each profile that runs it, and to the one that it names. */
function vectorFindings(vector: VectorFile, bundles: Bundle[]): PlacedProblem[] {
  const isNamed = ({ ref }: Bundle): boolean =>
    vector.place.kind !== 'bundle' && ref === profileNamedBy(vector.value);
  const judges = bundles.filter(
    (bundle) => isNamed(bundle) || (consumes(bundle, vector) && runs(bundle, vector)),
  );
  if (judges.length === 0) return findingsIn(vector, vectorProblems(vector.value, UNKNOWN_CATALOG));
  return judges.flatMap(({ catalog }) => findingsIn(vector, vectorProblems(vector.value, catalog)));
}
