import * as core from '@actions/core';
import {
  caveatsOf,
  describeFinding,
  endingOf,
  InvalidDocuments,
  isAborted,
  printable,
  printableLine,
  renderError,
  repositoryPath,
  TIERS,
  type CompletedReport,
  type Diagnostic,
  type Invocation,
  type Place,
  type Places,
  type RunResult,
} from '../index.js';

export interface Annotation {
  level: 'error' | 'warning';
  title: string;
  message: string;
  place?: Place;
}

/** GitHub shows this many of each level for a step, and drops the rest without a word. */
const MAX_PER_LEVEL = 10;

export function workspace(): string {
  return process.env.GITHUB_WORKSPACE ?? process.cwd();
}

function propertiesOf({ title, place }: Annotation): core.AnnotationProperties {
  const where = place && { file: place.file, startLine: place.line, startColumn: place.column };
  return { title: printableLine(title), ...where };
}

/** As workflow commands. Give the worst first: those past GitHub's limit are only counted. */
export function annotate(annotations: readonly Annotation[]): void {
  for (const level of ['error', 'warning'] as const) {
    const all = annotations.filter((annotation) => annotation.level === level);
    const shown = all.length > MAX_PER_LEVEL ? all.slice(0, MAX_PER_LEVEL - 1) : all;
    for (const annotation of shown) {
      core[level](printable(annotation.message), propertiesOf(annotation));
    }
    if (shown.length < all.length) {
      core[level](`${shown.length} of ${all.length} ${level}s are shown. The log has them all.`);
    }
  }
}

export function diagnosticAnnotation(diagnostic: Diagnostic): Annotation {
  const { severity, rule, message, fix, line, column } = diagnostic;
  const file = repositoryPath(diagnostic.file, workspace());
  return {
    level: severity,
    title: rule,
    message: fix === undefined ? message : `${message}. ${fix}`,
    place: file === undefined ? undefined : { file, line, column },
  };
}

export function errorAnnotations(error: unknown): Annotation[] {
  if (error instanceof InvalidDocuments) return error.diagnostics.map(diagnosticAnnotation);
  return [{ level: 'error', title: endingOf(error), message: renderError(error) }];
}

function caveatAnnotations(report: CompletedReport): Annotation[] {
  return caveatsOf(report).map(({ heading, lines }) => ({
    level: 'warning',
    title: heading,
    message: lines.join('\n'),
  }));
}

const INCONCLUSIVE: Annotation = {
  level: 'error',
  title: 'INCONCLUSIVE',
  message: 'No check failed, but not every gating check was decided. The job summary says why.',
};

/** Worst first over all contracts: aborted runs, findings by tier, then what qualifies a verdict. */
export function runAnnotations(
  runs: readonly (RunResult & { label: string })[],
  places: Places,
  given: Invocation,
): Annotation[] {
  const named = (label: string, annotation: Annotation): Annotation =>
    runs.length > 1 ? { ...annotation, title: `${label}: ${annotation.title}` } : annotation;
  const completed = runs.flatMap(({ label, report, corpus }) =>
    isAborted(report) ? [] : { label, report, corpus },
  );

  const aborts = runs.flatMap(({ label, report, error }) => {
    if (!isAborted(report)) return [];
    const annotations = errorAnnotations(error);
    return error instanceof InvalidDocuments
      ? annotations
      : annotations.map((one) => named(label, one));
  });
  const findings = completed
    .flatMap((run) => run.report.findings.map((finding) => ({ ...run, finding })))
    .sort((a, b) => TIERS.indexOf(a.finding.tier) - TIERS.indexOf(b.finding.tier))
    .map(({ label, report, corpus, finding }) => {
      const { heading, lines } = describeFinding(finding, report, given);
      return named(label, {
        level: finding.gates ? 'error' : 'warning',
        title: heading,
        message: lines.join('\n'),
        place: places.ofFinding(finding, report, corpus),
      });
    });
  const caveats = completed.flatMap(({ label, report }) =>
    [...(report.status === 'INCONCLUSIVE' ? [INCONCLUSIVE] : []), ...caveatAnnotations(report)].map(
      (annotation) => named(label, annotation),
    ),
  );
  const warnings = runs
    .flatMap(({ corpus }) => corpus?.diagnostics ?? [])
    .map(diagnosticAnnotation);
  return [...distinct(aborts), ...findings, ...caveats, ...distinct(warnings)];
}

/** Every contract's run says the same of a shared corpus or config. */
function distinct(annotations: readonly Annotation[]): Annotation[] {
  return [...new Map(annotations.map((one) => [JSON.stringify(one), one])).values()];
}
