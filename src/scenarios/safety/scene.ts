import type { World } from '../../execute/world.js';
import { EmbeddedLedger } from '../../ledger/embedded/embedded-ledger.js';
import type { Entry } from '../../ledger/embedded/host.js';
import type { TracedRead } from '../../ledger/embedded/read-memory.js';
import type { Slot } from '../../ledger/embedded/storage.js';
import { clockAt, type Accepted, type SignedResult } from '../../ledger/ledger.js';
import { AS_ASKED, type Signing } from '../../ledger/signing.js';
import type { Call, Returned } from '../../model/call.js';
import { sameValue, type Value } from '../../model/value.js';
import { askedBy } from './calls.js';
import type { Cast } from './cast.js';

export const LEDGERS_PER_DAY = 17_280;

export interface CallStep {
  call: Call;
  /** The stranger signs alone. Any other call is signed by whoever is asked. */
  byStranger: boolean;
  signers: string[];
}

export type Step = CallStep | { wait: number };

export interface SlotChange {
  key: Value;
  before?: Value;
  after?: Value;
}

/** An accepted call, with signatures enforced. */
export interface Played extends CallStep {
  result: Accepted;
  before: Scene;
  after: Scene;
}

/** One state of the ledger, with the steps that lead to it from the opening. It never changes. */
export class Scene {
  readonly ledger: EmbeddedLedger;

  constructor(
    readonly cast: Cast,
    readonly world: World,
    readonly story: readonly Step[] = [],
  ) {
    if (!(world.ledger instanceof EmbeddedLedger)) throw new Error('A scene is never on a node.');
    this.ledger = world.ledger;
  }

  probe(call: Call): Promise<TracedRead> {
    return this.ledger.probe(call);
  }

  async read(
    name: string,
    args: Value[] = [],
    contract = this.world.contract,
  ): Promise<Value | undefined> {
    const { result } = await this.probe({ contract, name, args });
    return result.kind === 'returned' ? result.value : undefined;
  }

  /** Who would have to sign. Undefined where it is refused whoever does. */
  async signersOf(call: Call): Promise<string[] | undefined> {
    const { result } = await this.probe(call);
    return result.kind === 'returned' ? askedBy(result) : undefined;
  }

  async accepts(call: Call): Promise<boolean> {
    return (await this.signersOf(call)) !== undefined;
  }

  async isOpenTo(party: string, call: Call): Promise<boolean> {
    return (await this.signersOf(call))?.every((signer) => signer === party) ?? false;
  }

  async attempt(call: Call, byStranger = false): Promise<{ result: SignedResult; after: Scene }> {
    const world = await this.world.fork();
    const signing: Signing = byStranger
      ? { kind: 'only', signers: [this.cast.stranger] }
      : AS_ASKED;
    const result = await world.ledger.invoke(call, signing);
    const step = { call, byStranger, signers: askedBy(result) };
    return { result, after: new Scene(this.cast, world, [...this.story, step]) };
  }

  async play(call: Call, byStranger = false): Promise<Played | undefined> {
    const { result, after } = await this.attempt(call, byStranger);
    if (result.kind === 'refused') return undefined;
    return { call, byStranger, signers: askedBy(result), result, before: this, after };
  }

  /** For a call that is likely refused, which a remembered probe tells sooner. */
  async playIfAccepted(call: Call): Promise<Played | undefined> {
    return (await this.accepts(call)) ? this.play(call) : undefined;
  }

  async playAsStranger(call: Call): Promise<Played | undefined> {
    return (await this.isOpenTo(this.cast.stranger, call)) ? this.play(call, true) : undefined;
  }

  async wait(ledgers: number): Promise<Scene> {
    const world = await this.world.fork();
    world.sequence += ledgers;
    await world.ledger.moveClock(clockAt(await world.ledger.clock(), world.sequence));
    return new Scene(this.cast, world, [...this.story, { wait: ledgers }]);
  }

  /** Undefined where a step is refused. */
  async replay([step, ...rest]: readonly Step[]): Promise<Scene | undefined> {
    if (!step) return this;
    const next =
      'wait' in step
        ? await this.wait(step.wait)
        : (await this.play(step.call, step.byStranger))?.after;
    return next?.replay(rest);
  }

  /** A state of our own making, for an experiment. */
  async withEntries(entries: Iterable<readonly [string, Entry]>): Promise<Scene> {
    const scene = new Scene(this.cast, await this.world.fork(), this.story);
    for (const [key, entry] of entries) scene.ledger.state.set(key, entry);
    return scene;
  }

  entry(key: string): Entry | undefined {
    return this.ledger.state.live(key, this.world.sequence);
  }

  /** The keys of the contract's own entries. */
  entries(): string[] {
    return this.ledger.state.keys().filter((key) => this.cast.storage.owns(key) && this.entry(key));
  }

  slotsIn(keys: Iterable<string>): Slot[] {
    const { storage } = this.cast;
    return [...keys].flatMap((key) =>
      storage.owns(key) ? storage.slotsOf(key, this.entry(key)) : [],
    );
  }
}

/** What the call did to the contract's own storage. */
export function changesOf({ before, after, result }: Played): SlotChange[] {
  const changes = new Map<string, SlotChange>();
  for (const { id, key, value } of before.slotsIn(result.writes))
    changes.set(id, { key, before: value });
  for (const { id, key, value } of after.slotsIn(result.writes))
    changes.set(id, { ...changes.get(id), key, after: value });
  return [...changes.values()].filter(
    (change) => !change.before || !change.after || !sameValue(change.before, change.after),
  );
}

/** The host announces it, even where the new code is the old. */
export function updatesTheCode({ result }: { result: Returned }): boolean {
  return result.events.some(
    ({ topics: [first] }) => first?.kind === 'symbol' && first.value === 'executable_update',
  );
}

/** Its story has a plain transfer to the contract. */
export function hasSurplus({ story, cast }: Scene): boolean {
  return callsIn(story).some(({ call }) => call.contract !== cast.contract);
}

export function hasWaited({ story }: Scene): boolean {
  return story.some((step) => 'wait' in step);
}

export function callsIn(story: readonly Step[]): CallStep[] {
  return story.filter((step) => 'call' in step);
}
