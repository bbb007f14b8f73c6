import * as core from '@actions/core';
import {
  caveatsOf,
  describeFinding,
  endingOf,
  InvalidDocuments,
  printable,
  printableLine,
  renderError,
  type CompletedReport,
  type Corpus,
  type Diagnostic,
  type Invocation,
} from '../index.js';
import { repositoryPath } from './workspace.js';

interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Annotation {
  level: 'error' | 'warning';
  title: string;
  message: string;
  place?: Place;
}

/** GitHub shows this many of each level for a step, and drops the rest without a word. */
const MAX_PER_LEVEL = 10;

function propertiesOf({ title, place }: Annotation): core.AnnotationProperties {
  const file = place && repositoryPath(place.file);
  const where = place && file && { file, startLine: place.line, startColumn: place.column };
  return { title: printableLine(title), ...where };
}

/** Give the worst first: those past GitHub's limit are only counted. */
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
  const { severity, rule, message, fix } = diagnostic;
  const text = fix === undefined ? message : `${message}. ${fix}`;
  return { level: severity, title: rule, message: text, place: diagnostic };
}

export function reportAnnotations(
  report: CompletedReport,
  corpus: Corpus | undefined,
  given: Invocation,
): Annotation[] {
  const findings = report.findings.map((finding): Annotation => {
    const { heading, lines } = describeFinding(finding, report, given);
    const { vector } = finding.example;
    return {
      level: finding.gates ? 'error' : 'warning',
      title: heading,
      message: lines.join('\n'),
      place: vector === null ? undefined : corpus?.locateVector(vector),
    };
  });
  const caveats = caveatsOf(report).map(({ heading, lines }): Annotation => ({
    level: 'warning',
    title: heading,
    message: lines.join('\n'),
  }));
  const inconclusive: Annotation = {
    level: 'error',
    title: 'INCONCLUSIVE',
    message: 'No check failed, but not every gating check was decided. The job summary says why.',
  };
  return [...(report.status === 'INCONCLUSIVE' ? [inconclusive] : []), ...findings, ...caveats];
}

export function errorAnnotations(error: unknown): Annotation[] {
  if (error instanceof InvalidDocuments) return error.diagnostics.map(diagnosticAnnotation);
  return [{ level: 'error', title: endingOf(error), message: renderError(error) }];
}
