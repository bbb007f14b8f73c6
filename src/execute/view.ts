import { unknown, type Query, type Reading, type View } from '../model/reading.js';
import { expiryAfter, expiryBefore } from './expiry.js';
import { answer } from './getters.js';
import type { World } from './world.js';

type Moment = 'before' | 'after';

/** A world at one moment. It reads through the interface when it is asked, and remembers. */
export class WorldView implements View {
  sequence: number;
  /** What it reads. Once the world has moved on, a copy, or nothing where none can be kept. */
  private source?: World;
  /** An expiry is measured otherwise after a call than before it, so these are never shared. */
  private readonly expiries = new Map<string, Promise<Reading>>();

  constructor(
    private readonly world: World,
    private readonly moment: Moment = 'before',
    private readonly results = new Map<string, Promise<Reading>>(),
  ) {
    this.source = world;
    this.sequence = world.sequence;
  }

  /** The starting state, which only the embedded host keeps. */
  static ofStart(world: World): WorldView {
    const view = new WorldView(world);
    view.source = world.start;
    view.sequence = (world.start ?? world).sequence;
    return view;
  }

  /** Of the same state, at the other side of a call. */
  again(moment: Moment): WorldView {
    return new WorldView(this.world, moment, this.results);
  }

  /** To be called before the world moves on. */
  async detach(): Promise<void> {
    this.source = this.world.ledger.backend === 'embedded' ? await this.world.fork() : undefined;
  }

  async timestamp(): Promise<number> {
    // No node's time is the fixture's.
    this.world.keepEmbedded();
    return (await (this.source ?? this.world).ledger.clock()).timestamp;
  }

  read(query: Query): Promise<Reading> {
    const memory = query.kind === 'expiry' ? this.expiries : this.results;
    let reading = memory.get(query.id);
    if (!reading) memory.set(query.id, (reading = this.ask(query)));
    return reading;
  }

  private async ask(query: Query): Promise<Reading> {
    const { source, world } = this;
    if (!source) return unknown('undecided', 'a node cannot be read in the past');
    if (source !== world) world.keepEmbedded();
    if (query.kind === 'result') return answer(source, query);
    return this.moment === 'before' ? expiryBefore(source, query) : expiryAfter(source, query);
  }
}
