import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type * as Sarif from 'sarif';
import type { Diagnostic } from '../corpus/diagnostic.js';
import { EXIT_CODES } from '../model/status.js';
import type { Context } from './command.js';
import { groupBy } from './group.js';
import { codeBlock } from './markdown.js';
import { Places, repositoryPath, type Place } from './places.js';
import { printableJson, printableLine } from './printable.js';
import { isAborted, type CompletedReport, type Report } from './report.js';
import { runnerVersion } from './version.js';
import { caveatsOf, describeFinding, unwrapped, verdictOf, type Skipped } from './wording.js';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** Code scanning's limit for a rule's description. */
const MAX_DESCRIPTION = 1024;

interface Alert {
  rule: string;
  description: string;
  tags: string[];
  level: 'error' | 'warning';
  lines: string[];
  place: Place;
  /** What makes it the same alert in a later run: no line, value or digest. */
  identity: string[];
}

/** In a message, a brace opens a placeholder and `[text](target)` is a link. */
function messageOf(lines: readonly string[]): Sarif.MultiformatMessageString {
  const text = lines.map(printableLine).join('\n').replaceAll('](', ']\\(');
  return {
    text: text.replace(/[{}]/g, '$&$&'),
    markdown: codeBlock(lines).replace(/[{}]/g, '$&$&'),
  };
}

function locationOf({ file, line, column }: Place): Sarif.Location {
  // The round trip replaces a lone surrogate, on which encodeURIComponent throws.
  const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
  const region = { startLine: line, startColumn: column };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

/** Code scanning refuses a result with no location, and a path is of use only from the root. */
function pathOrName(file: string, root: string): string {
  return repositoryPath(file, root) ?? basename(file);
}

function findingAlerts(report: CompletedReport, given: Context, places: Places): Alert[] {
  const contract = pathOrName(report.subject.name, places.root);
  const corpus = given.runs?.find((run) => run.report === report)?.corpus ?? given.loadedCorpus;
  return report.findings.map((finding) => {
    const { rule, tier, gates, method, requirement } = finding;
    const place = places.ofFinding(finding, report, corpus);
    return {
      rule,
      description: unwrapped(requirement),
      tags: ['conformance', tier],
      level: gates ? 'error' : 'warning',
      lines: [
        `${method} of ${contract} breaks ${rule}.`,
        ...describeFinding(finding, report, given).lines,
      ],
      place: place ?? { file: contract, line: 1, column: 1 },
      identity: [contract, report.profile.id, rule],
    };
  });
}

function diagnosticAlert(diagnostic: Diagnostic, root: string): Alert {
  const { rule, severity, message, fix, line, column } = diagnostic;
  const file = pathOrName(diagnostic.file, root);
  return {
    rule: `corpus/${rule}`,
    description: `The corpus or the config breaks the rule ${rule}.`,
    tags: ['corpus'],
    level: severity,
    lines: [fix === undefined ? message : `${message}. ${fix}`],
    place: { file, line, column },
    identity: [file, rule, message],
  };
}

function ruleOf({ rule, description, tags, level }: Alert): Sarif.ReportingDescriptor {
  const { text } = messageOf([description]);
  const brief =
    text.length > MAX_DESCRIPTION
      ? `${text.slice(0, MAX_DESCRIPTION - 1).replace(/[{}\ud800-\udbff]+$/, '')}…`
      : text;
  return {
    id: printableLine(rule),
    shortDescription: { text: messageOf([rule]).text },
    fullDescription: { text: brief },
    help: messageOf([description]),
    defaultConfiguration: { level },
    properties: { tags },
  };
}

function resultOf({ rule, level, lines, place, identity }: Alert): Sarif.Result {
  // upload-sarif adds primaryLocationLineHash itself, and warns of one that is not its own.
  const fingerprint = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
  return {
    ruleId: printableLine(rule),
    level,
    message: messageOf(lines),
    locations: [locationOf(place)],
    partialFingerprints: { 'estamora/v1': fingerprint },
  };
}

function notificationsOf(report: Report): Sarif.Notification[] {
  if (isAborted(report)) return [{ level: 'error', message: messageOf(report.error.split('\n')) }];
  const { name } = report.subject;
  const caveats = caveatsOf(report).map(({ heading, lines }): Sarif.Notification => ({
    level: 'warning',
    message: messageOf([`${name}: ${heading}`, ...lines]),
  }));
  if (report.status !== 'INCONCLUSIVE') return caveats;
  return [{ level: 'error', message: messageOf([`${name}: ${verdictOf(report)}`]) }, ...caveats];
}

function invocationOf(report: Report): Sarif.Invocation {
  return {
    // Having no results, an inconclusive run would otherwise read as a clean one.
    executionSuccessful: report.status === 'CONFORMANT' || report.status === 'NON_CONFORMANT',
    exitCode: EXIT_CODES[report.status],
    exitCodeDescription: report.status,
    toolExecutionNotifications: notificationsOf(report),
  };
}

function skippedInvocation({ wasm, reason }: Skipped): Sarif.Invocation {
  const message = messageOf([`Skipped ${wasm}: ${reason}`]);
  return { executionSuccessful: true, toolExecutionNotifications: [{ level: 'note', message }] };
}

/** One run with an invocation for each contract: code scanning takes one run for a category. */
export function renderSarif(
  reports: readonly Report[],
  given: Context,
  skipped: readonly Skipped[],
): string {
  const { root = process.cwd(), diagnostics = [] } = given;
  const places = given.places ?? new Places(root);
  const alerts = [
    ...reports.flatMap((report) => (isAborted(report) ? [] : findingAlerts(report, given, places))),
    ...diagnostics.map((diagnostic) => diagnosticAlert(diagnostic, root)),
  ];
  const driver: Sarif.ToolComponent = {
    name: 'Estamora',
    semanticVersion: runnerVersion(),
    informationUri: 'https://github.com/estamora/conformance',
    rules: [...groupBy(alerts, ({ rule }) => rule).values()].map(([first]) => ruleOf(first)),
  };
  const run: Sarif.Run = {
    tool: { driver },
    columnKind: 'utf16CodeUnits',
    invocations: [...reports.map(invocationOf), ...skipped.map(skippedInvocation)],
    results: alerts.map(resultOf),
  };
  const log: Sarif.Log = { $schema: SCHEMA, version: '2.1.0', runs: [run] };
  return printableJson(log);
}
