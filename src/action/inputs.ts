import * as core from '@actions/core';
import {
  BACKENDS,
  DEFAULT_CALLS,
  FORMATS,
  RUN_BACKENDS,
  TIERS,
  UsageError,
  type CorpusOptions,
  type ExploreOptions,
  type Format,
  type KayRunOptions,
  type Origin,
  type RunEachOptions,
  type RunOptions,
  type VerifyEachOptions,
} from '../index.js';
import { rpcHeaders } from './secrets.js';
import { emptyTargets, inputText, TARGETS } from './target-inputs.js';

const COMMAND_NAMES = [
  'run',
  'explore',
  'validate',
  'digest',
  'verify',
  'kay validate',
  'kay run',
] as const;

/** What only `verify` reads: what it is to require, and then what it is to let pass. */
const CONDITIONS = [
  'key',
  'rerun',
  'attested-by',
  'repository',
  'commit',
  'max-age',
  'profile-digest',
  'corpus-digest',
];
const VERIFY_INPUTS = [...CONDITIONS, 'allow-waivers', 'allow-stand-ins'];

export type CommandName = (typeof COMMAND_NAMES)[number];

/** What `run` and `kay run` both take. */
export interface OutputInputs extends Pick<
  RunOptions,
  'only' | 'failOn' | 'report' | 'receipt' | 'signingKey' | 'origin'
> {
  format: Format;
  artifactName?: string;
}

/** Where a conclusion is shown, besides the job summary and the step's own annotations. */
export interface Audience {
  token?: string;
  checkRun: boolean;
  comment: boolean;
}

function text(name: string): string | undefined {
  return inputText(name) || undefined;
}

function lines(name: string): string[] | undefined {
  return text(name)?.split(/\s*\n\s*/);
}

function required(name: string): string {
  const value = text(name);
  if (value === undefined) throw new UsageError(`This command needs the input "${name}".`);
  return value;
}

function choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  const value = text(name);
  const chosen = choices.find((candidate) => candidate === value?.toLowerCase());
  if (value !== undefined && chosen === undefined) {
    throw new UsageError(`The input "${name}" is "${value}". Use one of: ${choices.join(', ')}.`);
  }
  return chosen;
}

function number(name: string): number | undefined {
  const value = text(name);
  return value === undefined ? undefined : Number(value);
}

function flag(name: string): boolean {
  return choice(name, ['true', 'false']) === 'true';
}

function calls(): number | undefined {
  const word = text('explore')?.toLowerCase();
  if (word === 'false' || word === '0') return undefined;
  return word === 'true' ? DEFAULT_CALLS : number('explore');
}

function signingKey(): string | undefined {
  return text('signing-key') ?? process.env.ESTAMORA_SIGNING_KEY;
}

/** One to a line, except that a PEM block is one key. */
function keys(): string[] {
  const entries = core.getInput('key').match(/-----BEGIN[^]*?-----END[^\n]*|\S[^\n]*/g) ?? [];
  return entries.map((entry) => entry.trim());
}

function origin(): Origin | undefined {
  const { GITHUB_REPOSITORY: repository, GITHUB_SHA: commit, GITHUB_RUN_ID: id } = process.env;
  if (!repository || !commit || !id) return undefined;
  const server = process.env.GITHUB_SERVER_URL ?? 'https://github.com';
  const attempt = process.env.GITHUB_RUN_ATTEMPT ?? '1';
  const run = `${server}/${repository}/actions/runs/${id}/attempts/${attempt}`;
  return { repository, commit, run };
}

function isRun(command: string | undefined): boolean {
  return command === 'run' || command === 'kay run';
}

function impliedCommand(): CommandName {
  const stray = VERIFY_INPUTS.find((name) => text(name) !== undefined);
  if (stray !== undefined)
    throw new UsageError(`Only "verify" reads the input "${stray}". Add "command: verify".`);
  if (['wasm', 'asset', 'contract', 'upgrade-from'].some(text)) return 'run';
  if (text('extractor') !== undefined) return 'kay run';
  const [empty] = emptyTargets();
  if (empty === undefined) return 'validate';
  throw new UsageError(
    `The input "${empty}" is empty, so there is nothing to check. To validate the corpus alone, leave it out.`,
  );
}

/** One that a run would leave unchecked, while it replaced the receipt in question. */
function strayCondition(): string | undefined {
  return CONDITIONS.find((name) => !['', 'false'].includes(inputText(name).toLowerCase()));
}

export function readCommand(): CommandName {
  const command = choice('command', COMMAND_NAMES) ?? impliedCommand();
  const stray = isRun(command) ? strayCondition() : undefined;
  if (stray === undefined) return command;
  throw new UsageError(
    `Only "verify" reads the input "${stray}". Remove it, or use "command: verify".`,
  );
}

/** What a step that was meant as a run would write, even if its other inputs are wrong. */
export function readIntendedOutputs(): Pick<RunOptions, 'report' | 'receipt'> {
  const command = text('command')?.toLowerCase();
  const hasTarget = emptyTargets().length > 0 || TARGETS.some((name) => text(name) !== undefined);
  if (command === undefined ? !hasTarget : !isRun(command)) return {};
  // To `verify`, the receipt is an input.
  const mayMeanVerify =
    command === undefined ? VERIFY_INPUTS.some(text) : strayCondition() !== undefined;
  return { report: text('report'), receipt: mayMeanVerify ? undefined : text('receipt') };
}

/** A release gate is not a review, so `verify` speaks in its own step alone. */
export function readAudience(command: CommandName): Audience {
  const reviews = command !== 'verify';
  return { token: text('github-token'), checkRun: reviews, comment: flag('comment') && reviews };
}

export function readCorpusInputs(): CorpusOptions {
  return { corpus: text('corpus'), config: text('config') };
}

export function readRunInputs(): RunEachOptions {
  // Left out, it stands for a workspace's contracts. One that came to nothing is a mistake.
  if (emptyTargets().includes('wasm') && !TARGETS.some(text)) required('wasm');
  return {
    ...readCorpusInputs(),
    wasm: lines('wasm'),
    upgradeFrom: text('upgrade-from'),
    asset: text('asset'),
    contract: text('contract'),
    backend: choice('backend', RUN_BACKENDS),
    rpcUrl: text('rpc-url'),
    rpcHeaders: rpcHeaders(),
    rpcWait: number('rpc-wait'),
    explore: calls(),
    seed: number('seed'),
    workers: number('workers'),
    profile: text('profile'),
  };
}

export function readExploreInputs(): ExploreOptions {
  const stray = ['contract', 'upgrade-from', 'only', 'report', 'receipt'].find(text);
  if (stray !== undefined)
    throw new UsageError(
      `"explore" does not read the input "${stray}". Use "command: run" with the input "explore".`,
    );
  const [wasm, other] = lines('wasm') ?? [];
  if (other !== undefined)
    throw new UsageError('"explore" takes one wasm. Use a matrix for several.');
  return {
    ...readCorpusInputs(),
    wasm: text('asset') === undefined ? required('wasm') : wasm,
    asset: text('asset'),
    calls: calls(),
    seed: number('seed'),
    workers: number('workers'),
    profile: text('profile'),
  };
}

export function readKayInputs(): KayRunOptions {
  return {
    corpus: text('corpus'),
    extractor: required('extractor'),
    subject: text('subject'),
    timeout: number('timeout'),
  };
}

export function readOutputInputs(): OutputInputs {
  return {
    only: text('only')?.match(/[^\s,]+/g) ?? undefined,
    failOn: choice('fail-on', TIERS),
    format: choice('format', FORMATS) ?? 'text',
    report: text('report'),
    receipt: text('receipt'),
    artifactName: text('artifact-name'),
    signingKey: signingKey(),
    origin: origin(),
  };
}

export function readVerifyInputs(): VerifyEachOptions {
  return {
    ...readCorpusInputs(),
    receipt: text('receipt'),
    wasm: lines('wasm'),
    upgradeFrom: text('upgrade-from'),
    subject: text('subject'),
    extractor: text('extractor'),
    keys: keys(),
    rerun: flag('rerun'),
    attestedBy: text('attested-by'),
    githubToken: text('github-token'),
    repository: text('repository'),
    commit: text('commit'),
    backend: choice('backend', BACKENDS),
    maxAge: text('max-age'),
    profile: text('profile'),
    profileDigest: text('profile-digest'),
    corpusDigest: text('corpus-digest'),
    failOn: choice('fail-on', TIERS),
    allowWaivers: flag('allow-waivers'),
    allowStandIns: flag('allow-stand-ins'),
  };
}
