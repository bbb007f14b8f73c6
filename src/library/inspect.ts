import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { displayPath } from '../corpus/diagnostic.js';
import { DEFAULT_PROFILE } from '../corpus/find-profile.js';
import { ExecutionError, messageOf } from '../model/errors.js';
import type { Inspection } from '../model/inspection.js';
import { DEFAULT_CONFIG, defaultConfig, load, profilesFor, type CorpusOptions } from './load.js';
import { starterConfig, starterWorkflow } from './starter-files.js';

const WORKFLOW = '.github/workflows/conformance.yml';

export interface InspectOptions extends CorpusOptions {
  wasm: string;
  profile?: string;
}

export interface Initialized {
  inspection: Inspection;
  /** A file that existed already is left as it was. */
  files: { path: string; written: boolean }[];
  warnings: string[];
}

/** The contract's interface, and the set-up that a run would use. */
export async function inspect(options: InspectOptions): Promise<Inspection> {
  const loaded = load(options, [options.wasm]);
  const { inspectWasm } = await import('../runner/index.js');
  return inspectWasm(options.wasm, { ...loaded, ...profilesFor(loaded, options.profile) });
}

/** Writes that set-up as estamora.yaml in the working folder, with a workflow for its repository. */
export async function init(options: InspectOptions): Promise<Initialized> {
  const inspection = await inspect(options);
  const isDefault = options.profile === undefined && inspection.profile === DEFAULT_PROFILE;
  const profile = isDefault ? '' : `profile: ${inspection.profile}\n\n`;
  const root = repositoryOf(process.cwd()) ?? process.cwd();
  const name = defaultConfig() ?? DEFAULT_CONFIG;
  const config = root === process.cwd() ? undefined : name;
  const configFile = create(name, starterConfig(`${profile}${inspection.config}`));
  const workflow = create(
    displayPath(join(root, WORKFLOW), '.'),
    starterWorkflow(options.wasm, root, config),
  );
  const isBuilt = displayPath(options.wasm, root).split('/').includes('target');
  const stale = `${workflow.path} builds into target/, but checks ${options.wasm}. Make its \`wasm:\` the file that it builds.`;
  return {
    inspection,
    files: [configFile, workflow],
    warnings: workflow.written && !isBuilt ? [stale] : [],
  };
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
