import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { blankConfig, loadConfig } from '../corpus/config.js';
import { displayPath } from '../corpus/diagnostic.js';
import { DEFAULT_PROFILE } from '../corpus/find-profile.js';
import { ExecutionError, messageOf, UsageError } from '../model/errors.js';
import type { Inspection } from '../model/inspection.js';
import type { Status } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import { hasLapsed, type Waiver } from '../model/waiver.js';
import { isAborted, type CompletedReport } from '../report/report.js';
import { waiversOfDoubts, waiversOfFindings } from './baseline.js';
import { ConfigEditor } from './config-editor.js';
import { runContract } from './batch.js';
import { contractsNamedBy, type NamedContract } from './contracts.js';
import { SectionDrafts } from './draft-sections.js';
import { inspect, type InspectOptions } from './inspect.js';
import { configFileOf, DEFAULT_CONFIG, defaultConfig, load } from './load.js';

import { sectionOf } from './sections.js';
import { starterConfig, starterWorkflow } from './starter-files.js';

const WORKFLOW = '.github/workflows/conformance.yml';

export interface InitOptions extends Omit<InspectOptions, 'wasm'> {
  /** Paths, globs and `!` exclusions. */
  wasm: string | string[];
  /** Waives each present finding, so that only new ones fail. */
  baseline?: boolean;
  /** The last day of those waivers, as 2027-03-31. */
  until?: string;
  failOn?: Tier;
}

export interface Initialized {
  /** Of the first contract. */
  inspection: Inspection;
  /** A file that existed already is left as it was, or `extended` by sections and waivers. */
  files: { path: string; written: boolean; extended?: boolean }[];
  /** For each contract, what was waived, and the status that a run now has. */
  baselines: { wasm: string; waivers: Waiver[]; status: Status }[];
  /** What keeps a contract from being judged. */
  problems: string[];
  warnings: string[];
}

type Written = Omit<Initialized, 'files'> & { file: Initialized['files'][number] };

/** Writes the set-up as estamora.yaml in the working folder, with a workflow for its repository. */
export async function init(options: InitOptions): Promise<Initialized> {
  checkLastDay(options);
  const patterns = [options.wasm].flat();
  const { contracts, isSeveral } = await contractsNamedBy(patterns);
  const [first] = contracts;
  if (!first) throw new UsageError('Name the contracts, with --wasm.');
  const isWorkspace = isSeveral || options.baseline || configFileOf(options)?.config.contracts;
  const { file, warnings, ...found } = await (isWorkspace
    ? writeWorkspace(first, contracts, options)
    : writeForOne({ ...options, wasm: first.path }));

  const root = repositoryOf(process.cwd()) ?? process.cwd();
  const isDefault = root === process.cwd() && file.path === defaultConfig();
  const { text, buildsOthers } = starterWorkflow(root, {
    wasm: patterns,
    first: first.path,
    config: isDefault ? undefined : file.path,
    failOn: options.failOn,
  });
  const workflow = create(displayPath(join(root, WORKFLOW), '.'), text);
  const stale = `${workflow.path} builds into target/, but checks ${first.path}. Make its \`wasm:\` the file that it builds.`;
  return {
    ...found,
    files: [file, workflow],
    warnings: [...warnings, ...(workflow.written && buildsOthers ? [stale] : [])],
  };
}

function checkLastDay({ until, baseline }: InitOptions): void {
  if (until === undefined) return;
  const time = Date.parse(until);
  const isADay = !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === until;
  if (!baseline || !isADay || hasLapsed({ until }))
    throw new UsageError('--until goes with --baseline, and takes a coming day, as 2027-03-31.');
}

async function writeForOne(options: InspectOptions): Promise<Written> {
  const inspection = await inspect(options);
  const isDefault = options.profile === undefined && inspection.profile === DEFAULT_PROFILE;
  const profile = isDefault ? '' : `profile: ${inspection.profile}\n\n`;
  const { problem } = inspection.setup;
  return {
    inspection,
    file: create(defaultConfig() ?? DEFAULT_CONFIG, starterConfig(profile + inspection.config)),
    baselines: [],
    problems: problem === undefined ? [] : [problem],
    warnings: [],
  };
}

async function writeWorkspace(
  first: NamedContract,
  contracts: readonly NamedContract[],
  options: InitOptions,
): Promise<Written> {
  const path = options.config ?? defaultConfig() ?? DEFAULT_CONFIG;
  const drafts = new SectionDrafts(
    existsSync(path) ? loadConfig(path) : blankConfig(path),
    options,
  );
  await drafts.add(contracts);
  const { sections, inspections, problems, notes } = drafts;
  const inspection = inspections[0] ?? (await inspect({ ...options, wasm: first.path }));
  const editor = new ConfigEditor(path);
  await editor.addSections(sections);

  const baselines: Initialized['baselines'] = [];
  const paths = contracts.map((contract) => contract.path);
  for (const contract of options.baseline ? contracts : []) {
    const section = sectionOf(loadConfig(path), contract.path, paths);
    if (section) baselines.push(await writeBaseline(contract, section.name, editor, options));
  }
  const extended = !editor.isNew && editor.isChanged;
  const file = { path, written: editor.isNew, ...(extended && { extended }) };
  return { inspection, file, baselines, problems, warnings: notes };
}

/** A finding hides what it keeps from being decided, so that shows only once it is waived. */
async function writeBaseline(
  contract: NamedContract,
  section: string,
  editor: ConfigEditor,
  { corpus, profile, failOn, until }: InitOptions,
): Promise<Initialized['baselines'][number]> {
  const wasm = contract.path;
  const options = { wasm, config: editor.path, corpus, profile, failOn };
  const run = async (): Promise<CompletedReport | Status> => {
    const result = await runContract(contract, options, () => load(options, [wasm]));
    if (!('report' in result)) return 'INCONCLUSIVE';
    return isAborted(result.report) ? result.report.status : result.report;
  };
  const waivers: Waiver[] = [];
  let report = await run();
  for (const waiversOf of [waiversOfFindings, waiversOfDoubts]) {
    const more = typeof report === 'string' ? [] : waiversOf(report);
    if (more.length === 0) continue;
    const dated = more.map(({ rule, ...rest }) => ({ rule, ...(until && { until }), ...rest }));
    await editor.addWaivers(section, dated);
    waivers.push(...dated);
    report = await run();
  }
  return { wasm, waivers, status: typeof report === 'string' ? report : report.status };
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

function create(path: string, text: string): Initialized['files'][number] {
  if (existsSync(path)) return { path, written: false };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
    return { path, written: true };
  } catch (error) {
    throw new ExecutionError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
