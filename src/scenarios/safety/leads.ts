// Judges calls that a deeper search came upon, as if the stranger had thought of them.
import { ArgumentError } from '../../contract/arguments.js';
import { Obstacle } from '../../execute/obstacle.js';
import type { WasmTarget } from '../../execute/target.js';
import type { Variables } from '../../execute/world.js';
import type { Call } from '../../model/call.js';
import type { Argument } from '../../model/config.js';
import { isSetback } from '../../model/errors.js';
import type { Safeguard } from '../../model/safeguard.js';
import { address } from '../../model/value.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import { PARTIES } from '../../setup/parties.js';
import type { Judged } from '../judged.js';
import { judgeBooksOf } from './books.js';
import { distinctBy, idOfCall, withAmounts } from './calls.js';
import { entriesOf, safetyHeadersOf } from './entries.js';
import { furthestReach } from './furthest-reach.js';
import { SafetyRecord } from './record.js';
import type { Played, Scene } from './scene.js';
import type { Context } from './stranger/harm.js';
import { harmsOf } from './stranger/harms.js';
import { report } from './stranger/report.js';
import { witnessesAmong } from './witnesses.js';

/** Each party is a `$name`. */
export interface LeadCall {
  call: string;
  args: Argument[];
  signers: string[];
  /** No standard describes it. */
  isOwn: boolean;
}

/** Accepted calls, of which the last is to be judged. */
export interface Lead {
  /** The same where that call went the same way through the code. */
  kind: string;
  /** It paid a user. */
  isAPayout: boolean;
  calls: LeadCall[];
}

const USERS = PARTIES.map((name) => `$${name}`);
/** Of payouts, and of others. Each takes as long as a hundred calls. */
const MAX_PER_FUNCTION = 40;

function isAUsers({ signers }: LeadCall): boolean {
  return signers.every((signer) => USERS.includes(signer)) && new Set(signers).size <= 1;
}

/** With that user as the stranger, and the others as those who have something to lose. */
function callIn(
  { world, cast }: Scene,
  { call, args }: LeadCall,
  stranger?: string,
): Call | undefined {
  const honest = [cast.alice, cast.bob, cast.carol];
  const parts = [
    ...USERS.filter((user) => user !== stranger).map((user, i) => [user, honest[i]]),
    [stranger, cast.stranger],
  ];
  const variables = Object.fromEntries(
    parts.map(([user = '', party = '']) => [user, address(party)]),
  ) as Variables;
  try {
    return world.resolve({ call, args }, variables);
  } catch (error) {
    if (error instanceof ArgumentError) return undefined;
    throw error;
  }
}

/** The stranger makes every call, since nobody else is to have helped. */
function waysOf(
  scene: Scene,
  calls: readonly LeadCall[],
  stranger: string | undefined,
  isAPayout: boolean,
): Call[][] {
  const made = (some: readonly LeadCall[]): Call[] =>
    some.flatMap((each) => callIn(scene, each, each.signers[0] ?? stranger) ?? []);
  const all = calls.filter(isAUsers);
  // What it gave away on the way, or left in, would make up for what it takes.
  const own = made(all.filter(({ isOwn }) => isOwn));
  const level = own
    .filter(({ name }, at) => name !== own[at + 1]?.name)
    .map((call) => withAmounts(call, () => scene.cast.amount));
  return distinctBy([own, made(all), ...(isAPayout ? [level] : [])], (way) =>
    way.map(idOfCall).join(),
  );
}

export class LeadJudge {
  /** Why leads could not be followed. */
  obstacle?: string;
  private readonly record = new SafetyRecord();
  private readonly followed = new Map<string, Set<string>>();
  private begun?: Promise<{ steps: string[]; context: Context }>;

  constructor(
    /** Asked for at the first lead. */
    private readonly setUp: () => Promise<FoundSetup>,
    private readonly target: WasmTarget,
    private readonly safeguards: readonly Safeguard[],
  ) {}

  /** Gives the entry of each function, as it now stands. There are none for a kind of lead that has been followed. */
  async follow({ kind, isAPayout, calls }: Lead): Promise<Judged[]> {
    const last = calls.at(-1);
    const group = `${last?.call ?? ''} ${String(isAPayout)}`;
    const kinds = this.followed.get(group) ?? new Set<string>();
    if (!last || kinds.has(kind) || kinds.size >= MAX_PER_FUNCTION) return [];
    this.followed.set(group, kinds.add(kind));
    try {
      const { steps, context } = await (this.begun ??= this.begin());
      await this.judgeBooks(calls, context);
      const named = USERS.filter((user) => JSON.stringify(last.args).includes(`"${user}"`));
      const strangers = last.signers.length > 0 ? last.signers.slice(0, 1) : [undefined, ...named];
      const { opening, lived } = context.reach;
      for (const stranger of isAUsers(last) ? strangers : [])
        for (const scene of new Set([opening, lived]))
          for (const made of waysOf(scene, calls, stranger, isAPayout))
            await this.judgeStranger(scene, made, context);
      return entriesOf(safetyHeadersOf(this.target), this.record, this.safeguards, steps);
    } catch (error) {
      if (!(error instanceof Obstacle || isSetback(error))) throw error;
      this.obstacle ??= error.message;
      return [];
    }
  }

  private async begin(): Promise<{ steps: string[]; context: Context }> {
    const own = await this.setUp();
    if (own.summary.problem !== undefined) throw new Obstacle('undecided', own.summary.problem);
    const [{ summary }, reach] = await furthestReach(own, this.target);
    return {
      steps: summary.steps,
      context: { reach, witnesses: witnessesAmong([...reach.templates.values()]) },
    };
  }

  private async judgeBooks(
    calls: readonly LeadCall[],
    { reach: { opening } }: Context,
  ): Promise<void> {
    let scene = opening;
    let played: Played | undefined;
    for (const each of opening.cast.books ? calls : []) {
      const call = callIn(opening, each);
      played = call && (await scene.playIfAccepted(call));
      scene = played?.after ?? scene;
    }
    if (played) await judgeBooksOf(opening, played, this.record);
  }

  private async judgeStranger(
    start: Scene,
    calls: readonly Call[],
    context: Context,
  ): Promise<void> {
    const playAll = async (
      isKept: (played: Played) => Promise<boolean>,
    ): Promise<Played | undefined> => {
      let scene = start;
      let played: Played | undefined;
      for (const call of calls) {
        played = await scene.playAsStranger(call);
        if (played && (await isKept(played))) scene = played.after;
      }
      return played;
    };
    const last = await playAll(() => Promise.resolve(true));
    if (!last || (await harmsOf(last, context)).length === 0) return;
    // The harm may be an earlier call's, of which this one only takes the fruit.
    await playAll(async (played) => {
      const harms = await harmsOf(played, context);
      for (const harm of harms) await report(played, harm, context, this.record);
      return harms.length === 0;
    });
  }
}
