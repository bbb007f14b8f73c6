import XmlBuilder from 'fast-xml-builder';
import type { Check, Timing, Verdict } from '../model/result.js';
import { gates } from '../model/scalars.js';
import { rerunCommand, type Context, type Invocation } from './command.js';
import { printableLine } from './printable.js';
import { isAborted, type CompletedReport, type Report } from './report.js';
import { checkLines, countsOf, factsOf, unwrapped, type Skipped } from './wording.js';

interface Ending {
  element: 'failure' | 'error' | 'skipped';
  type: string;
  message: string;
}

interface TestCase {
  group: string;
  name: string;
  /** Absent for a pass. */
  ending?: Ending;
  lines: string[];
  seconds?: number;
}

interface Suite {
  name: string;
  facts: [string, string][];
  cases: TestCase[];
  seconds?: number;
}

function endingOf(
  verdict: Verdict,
  checks: readonly Check[],
  reason: string | undefined,
  report: CompletedReport,
): Ending | undefined {
  const gating = checks.find(
    ({ result, tier }) => result === 'failed' && gates(tier, report.fail_on),
  );
  if (gating) {
    const { rule, subject, actual, expected } = gating;
    return {
      element: 'failure',
      type: rule,
      message: `${subject}: ${actual}, expected ${expected}`,
    };
  }
  if (verdict === 'passed' || verdict === 'failed') return undefined;
  const message = reason ?? checks.find(({ result }) => result === verdict)?.actual ?? verdict;
  return { element: verdict === 'undecided' ? 'error' : 'skipped', type: verdict, message };
}

function failureLines(checks: readonly Check[], report: CompletedReport): string[] {
  return checks
    .filter(({ result }) => result === 'failed')
    .flatMap((check) => [
      ...checkLines([check], gates(check.tier, report.fail_on) ? 'FAIL' : 'WARN'),
      `      ${unwrapped(check.requirement)}`,
    ]);
}

function casesOf(report: CompletedReport, given: Invocation, timing?: Timing): TestCase[] {
  const ofInterface = report.interface.map((check) => ({
    group: check.method,
    name: `interface: ${check.id}`,
    ending: endingOf(check.result, [check], undefined, report),
    lines: failureLines([check], report),
  }));
  const ofVectors = report.vectors.map(({ id, title, method, verdict, reason, calls, checks }) => {
    const failures = failureLines(checks, report);
    const rerun = `Run it alone: ${rerunCommand(report, given, id)}`;
    return {
      group: method,
      name: id,
      seconds: timing?.vectors.get(id),
      ending: endingOf(verdict, checks, reason, report),
      lines:
        failures.length > 0 || verdict === 'undecided' ? [title, ...calls, ...failures, rerun] : [],
    };
  });
  return [...ofInterface, ...ofVectors];
}

function runError(status: string, message: string): TestCase {
  const lines = message.split('\n');
  const ending: Ending = { element: 'error', type: status, message: lines[0] ?? status };
  return { group: 'run', name: status, ending, lines };
}

function suiteOf(report: Report, given: Context): Suite {
  const timing = given.runs?.find((run) => run.report === report)?.timing;
  if (isAborted(report)) {
    const cases = [runError(report.status, report.error)];
    return { name: report.subject_name ?? 'estamora', facts: [], cases, seconds: timing?.seconds };
  }
  const cases = casesOf(report, given, timing);
  // A run can be inconclusive with no vector to blame, as when none applies.
  const looksPassed = cases.every(({ ending }) => !ending || ending.element === 'skipped');
  if (looksPassed && report.status !== 'CONFORMANT') {
    cases.push(runError(report.status, report.setup?.problem ?? countsOf(report)));
  }
  return {
    name: report.subject.name,
    facts: [['Status', report.status], ...factsOf(report)],
    cases,
    seconds: timing?.seconds,
  };
}

function skippedSuite({ wasm, reason }: Skipped): Suite {
  const ending: Ending = { element: 'skipped', type: 'skipped', message: reason };
  return { name: wasm, facts: [], cases: [{ group: 'run', name: wasm, ending, lines: [] }] };
}

function attributes(values: Record<string, string | number>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`@_${name}`, printableLine(String(value))]),
  );
}

function countOf(cases: readonly TestCase[], element: Ending['element']): number {
  return cases.filter(({ ending }) => ending?.element === element).length;
}

function totalsOf(cases: readonly TestCase[]): Record<string, number> {
  return {
    tests: cases.length,
    failures: countOf(cases, 'failure'),
    errors: countOf(cases, 'error'),
  };
}

/** Zero for what was not timed: a reporter takes a missing time for NaN. */
function timeOf(...parts: { seconds?: number }[]): string {
  return parts.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3);
}

function caseElement(testCase: TestCase, suite: string): object {
  const { group, name, ending, lines } = testCase;
  const text = lines.length > 0 ? lines.map(printableLine).join('\n') : undefined;
  const identity = attributes({ classname: `${suite}.${group}`, name, time: timeOf(testCase) });
  if (!ending) return { ...identity, 'system-out': text };
  const { element, type, message } = ending;
  return { ...identity, [element]: { ...attributes({ type, message }), '#text': text } };
}

function suiteElement(suite: Suite): object {
  const { name, facts, cases } = suite;
  const property = facts.map(([label, value]) => attributes({ name: label, value }));
  return {
    ...attributes({
      name,
      ...totalsOf(cases),
      skipped: countOf(cases, 'skipped'),
      time: timeOf(suite),
    }),
    properties: facts.length > 0 ? { property } : undefined,
    testcase: cases.map((testCase) => caseElement(testCase, name)),
  };
}

/** A suite for each contract. */
export function renderJunit(
  reports: readonly Report[],
  given: Context,
  skipped: readonly Skipped[],
): string {
  const suites = [...reports.map((report) => suiteOf(report, given)), ...skipped.map(skippedSuite)];
  const builder = new XmlBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    // Or a vector named "true" would lose its attribute's value.
    suppressBooleanAttributes: false,
  });
  return builder.build({
    '?xml': attributes({ version: '1.0', encoding: 'UTF-8' }),
    testsuites: {
      ...attributes({
        name: 'estamora',
        ...totalsOf(suites.flatMap(({ cases }) => cases)),
        time: timeOf(...suites),
      }),
      testsuite: suites.map(suiteElement),
    },
  });
}
