import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ExecutionError, messageOf } from '../model/errors.js';
import type { Inspection } from '../model/inspection.js';
import { DEFAULT_CONFIG, load, profilesFor, type CorpusOptions } from './load.js';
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
}

/** The contract's interface, and the set-up that a run would use. */
export async function inspect(options: InspectOptions): Promise<Inspection> {
  const loaded = load(options);
  const { inspectWasm } = await import('../runner/index.js');
  return inspectWasm(options.wasm, profilesFor(loaded, options.profile).profile, loaded.config);
}

/** Writes that set-up as estamora.yaml in the working folder, with a workflow. */
export async function init(options: InspectOptions): Promise<Initialized> {
  const inspection = await inspect(options);
  const profile = options.profile === undefined ? '' : `profile: ${inspection.profile}\n\n`;
  const files = [
    create(DEFAULT_CONFIG, starterConfig(`${profile}${inspection.config}`)),
    create(WORKFLOW, starterWorkflow(options.wasm)),
  ];
  return { inspection, files };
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
