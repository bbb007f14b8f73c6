import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SpecEntry } from '../../contract/interface.js';
import type { ContractEventJson, ScErrorJson, ScValJson } from '../../contract/xdr-json.js';
import { ExecutionError, messageOf } from '../../model/errors.js';
import { PACKAGE_ROOT } from '../../model/installation.js';
import type { HostFunctionJson } from '../host-function.js';
import type { RecordedRequest, SignedEntry } from '../signing.js';

// The other side of this interface is host/src/protocol.rs.

export interface Entry {
  /** A LedgerEntry, as base64. */
  xdr: string;
  /** Absent on accounts and trustlines, which do not expire. */
  liveUntil?: number;
}

/** Takes a LedgerKey as base64. */
export type EntryLookup = (key: string) => Entry | undefined;

/** The limits that a network holds a call to once the host has accepted it. */
type CountedLimit =
  | 'footprint_entries'
  | 'written_entries'
  | 'written_bytes'
  | 'event_bytes'
  | 'key_bytes'
  | 'entry_bytes';

export interface Excess {
  limit: CountedLimit;
  used: number;
  most: number;
}

export interface HostInvocation {
  ledger: Record<string, string | number>;
  limits: Record<'instructions' | 'memory_bytes' | CountedLimit, number>;
  source: string;
  function: HostFunctionJson;
  auth?: SignedEntry[];
  footprint?: string[];
  seed?: number;
  /** The hash of a wasm whose copy runs in its place, and leaves a trail. */
  copy_of?: string;
}

/** What a copy saw of one call. A read has no blocks or comparisons. */
export interface Trail {
  blocks: number[];
  /** Each comparison's number and, in decimal, by how much its two sides differed. */
  gaps: [site: number, gap: string][];
  needs_clock: boolean;
  /** It needs more of its instance's entry than the code that it names. */
  needs_instance: boolean;
}

export interface Survey {
  /** Each export, with the ranges of blocks that it can reach. */
  functions: [name: string, ranges: [first: number, end: number][]][];
  /** The constants of its code. */
  integers: string[];
  symbols: string[];
  /** In hex. */
  slices: string[];
}

export interface Change {
  key: string;
  read_only: boolean;
  entry: string | null;
  live_until: number | null;
}

export interface HostReturned {
  value: ScValJson;
  events: ContractEventJson[];
  asked: RecordedRequest[];
  changes: Change[];
  diagnostics: ContractEventJson[];
  cpu: number;
  memory: number;
  excess: Excess | null;
  trail?: Trail;
}

export interface HostRefused {
  error: ScErrorJson;
  diagnostics: ContractEventJson[];
  trail?: Trail;
}

export type HostReply = { returned: HostReturned } | { refused: HostRefused };

export function trailOf(reply: HostReply): Trail | undefined {
  return ('returned' in reply ? reply.returned : reply.refused).trail;
}

export function isOverrun(reply: HostReply): boolean {
  return 'refused' in reply && 'budget' in reply.refused.error;
}

export type StorageKind = 'instance' | 'persistent' | 'temporary';

export interface HostLookup {
  storage: StorageKind;
  key: ScValJson;
}

/** One of the last tests before a trap. */
export interface HostTest {
  kind: 'tested';
  offset: number;
  test:
    'step' | 'branch' | 'multiply' | 'type' | 'overflow' | 'zero' | '==' | '<' | '<=' | '>' | '>=';
  left: string;
  right: string;
}

/** `after` counts the events that came before it. */
export type HostStep = { after: number } & (
  | HostTest
  | { kind: 'unwinds' }
  | {
      kind: 'asks';
      function: string;
      args: (ScValJson | null)[];
      storage: StorageKind | null;
      answer: ScValJson | null;
    }
);

export interface HostTrace {
  events: ContractEventJson[];
  steps: HostStep[];
  is_cut: boolean;
  error: ScErrorJson | null;
}

export type HostMode = 'record' | 'read' | 'apply' | 'assume';

interface HostExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  message: (length: number) => number;
  handle: () => number;
}

const NO_ENTRIES: EntryLookup = () => undefined;

class HostInstance {
  private readonly exports: HostExports;
  private lookup = NO_ENTRIES;
  private found: Buffer = Buffer.alloc(0);
  /** A contract's code is read by every call. */
  private readonly decoded = new WeakMap<Entry, Buffer>();
  private view = Buffer.alloc(0);

  constructor(module: WebAssembly.Module) {
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    // A dependency links JavaScript's random source, which the host never calls.
    for (const { module: scope, name } of WebAssembly.Module.imports(module)) {
      (imports[scope] ??= {})[name] = () => {
        throw new Error(`the host called ${name}`);
      };
    }
    imports.ledger = {
      find_entry: (key: number, length: number, liveUntil: number) =>
        this.find(key, length, liveUntil),
      copy_entry: (destination: number) => this.found.copy(this.memory, destination >>> 0),
    };
    this.exports = new WebAssembly.Instance(module, imports).exports as HostExports;
  }

  /** Growing the memory empties every view of it. */
  private get memory(): Buffer {
    if (this.view.length === 0) this.view = Buffer.from(this.exports.memory.buffer);
    return this.view;
  }

  private find(key: number, length: number, liveUntil: number): number {
    const entry = this.lookup(this.memory.toString('base64', key >>> 0, (key >>> 0) + length));
    if (!entry) return 0;
    this.found = this.decoded.get(entry) ?? Buffer.from(entry.xdr, 'base64');
    this.decoded.set(entry, this.found);
    this.memory.writeUInt32LE(entry.liveUntil ?? 0, liveUntil >>> 0);
    return this.found.length;
  }

  exchange(request: string, lookup: EntryLookup): string {
    this.lookup = lookup;
    const requestAt = this.exports.message(Buffer.byteLength(request)) >>> 0;
    this.memory.write(request, requestAt);
    const length = this.exports.handle();
    const replyAt = this.exports.message(length) >>> 0;
    return this.memory.toString('utf8', replyAt, replyAt + length);
  }
}

let compiled: WebAssembly.Module | undefined;
let instance: HostInstance | undefined;

interface Replies extends Record<HostMode, HostReply> {
  version: { version: HostVersion };
  interface: { interface: SpecEntry[] };
  inert: { inert: string[] };
  survey: { survey: Survey | null };
  lookups: { lookups: HostLookup[] };
  trace: { trace: HostTrace };
}

function send<Kind extends keyof Replies>(
  kind: Kind,
  body: object | string,
  lookup: EntryLookup = NO_ENTRIES,
): Replies[Kind] {
  compiled ??= new WebAssembly.Module(readFileSync(join(PACKAGE_ROOT, 'host', 'host.wasm')));
  instance ??= new HostInstance(compiled);
  let reply: Replies[Kind] | { invalid: string };
  try {
    reply = JSON.parse(instance.exchange(JSON.stringify({ [kind]: body }), lookup)) as typeof reply;
  } catch (error) {
    // A trap leaves the instance unsound. It holds no ledger, so the next call starts a new one.
    instance = undefined;
    throw new ExecutionError(`The embedded host stopped: ${messageOf(error)}`);
  }
  if ('invalid' in reply)
    throw new ExecutionError(`The embedded host cannot read its input: ${reply.invalid}`);
  return reply;
}

export function runOnHost(
  mode: HostMode,
  invocation: HostInvocation,
  lookup: EntryLookup,
): HostReply {
  return send(mode, invocation, lookup);
}

/** The keys of its own that the called contract looked up, in order, up to wherever the call ended. */
export function lookupsOnHost(invocation: HostInvocation, lookup: EntryLookup): HostLookup[] {
  return send('lookups', invocation, lookup).lookups;
}

export function traceOnHost(
  request: { call: HostInvocation; grants_authorization: boolean; locates_traps: boolean },
  lookup: EntryLookup,
): HostTrace {
  return send('trace', request, lookup).trace;
}

export interface HostVersion {
  version: string;
  protocol: number;
}

export function hostVersion(): HostVersion {
  return send('version', {}).version;
}

export function decodeSpec(section: Buffer): SpecEntry[] {
  return send('interface', section.toString('base64')).interface;
}

/** The exports from which no write to storage, and no call to another contract, can be reached. */
export function inertExports(wasm: Buffer): string[] {
  return send('inert', wasm.toString('base64')).inert;
}

/** Undefined where no copy of it can be made. */
export function surveyOf(wasm: Buffer): Survey | undefined {
  return send('survey', wasm.toString('base64')).survey ?? undefined;
}
