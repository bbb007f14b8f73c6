// Judges calls that a deeper search came upon, as if the stranger had thought of them.
import { Obstacle } from '../../execute/obstacle.js';
import type { WasmTarget } from '../../execute/target.js';
import type { Call } from '../../model/call.js';
import { isSetback } from '../../model/errors.js';
import type { Safeguard } from '../../model/safeguard.js';
import type { FoundSetup } from '../../setup/found-setup.js';
import type { Judged } from '../judged.js';
import { judgeBooksOf } from './books.js';
import { usersOf } from './cast.js';
import { entriesOf, safetyHeadersOf } from './entries.js';
import { furthestReach } from './furthest-reach.js';
import {
  callIn,
  isByUsers,
  levelled,
  waysAlone,
  waysTogether,
  type Lead,
  type LeadCall,
} from './lead.js';
import { SafetyRecord } from './record.js';
import { Renumbering } from './renumbering.js';
import type { Played, Scene } from './scene.js';
import type { Context } from './stranger/harm.js';
import { judgeAlone } from './stranger/alone.js';
import { judgePump } from './stranger/pump.js';
import { ringAt, type Ring } from './stranger/ring.js';
import { judgeSecondRefund } from './stranger/second-refund.js';
import { witnessesAmong } from './witnesses.js';

/** Of each effect, but for those with new code. A lead takes as long as a hundred calls. */
const MAX_PER_FUNCTION = 30;

export class LeadJudge {
  /** Why leads could not be followed. */
  obstacle?: string;
  private readonly record = new SafetyRecord();
  private readonly followed = new Map<string, Set<string>>();
  private readonly rings = new Map<Scene, Ring>();
  private begun?: Promise<{ steps: string[]; context: Context }>;

  constructor(
    /** Asked for at the first lead. */
    private readonly setUp: () => Promise<FoundSetup>,
    private readonly target: WasmTarget,
    private readonly safeguards: readonly Safeguard[],
  ) {}

  /** Gives the entry of each function, as it now stands. There are none for a kind of lead that has been followed. */
  async follow({ kind, effect, hasNewCode, calls }: Lead): Promise<Judged[]> {
    const last = calls.at(-1);
    const group = `${last?.call ?? ''} ${effect}`;
    const kinds = this.followed.get(group) ?? new Set<string>();
    if (!last || kinds.has(kind) || (kinds.size >= MAX_PER_FUNCTION && !hasNewCode)) return [];
    this.followed.set(group, kinds.add(kind));
    try {
      const { steps, context } = await (this.begun ??= this.begin());
      await this.judgeBooks(calls, context);
      const { opening, lived, templates } = context.reach;
      const pays = effect === 'gain' || effect === 'payout';
      // There an honest party has paid in as the lead does, which the whole history may have undone.
      const paidIn =
        pays && templates.get(calls.find(({ isOwn }) => isOwn)?.call ?? '')?.played.after;
      for (const scene of isByUsers(last) ? new Set([opening, lived, paidIn || opening]) : []) {
        for (const made of waysAlone(scene, calls))
          await judgeAlone(scene, made, context, this.record);
        if (pays && !this.record.hasABreach(last.call)) await this.judgeRing(scene, calls);
      }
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

  private async judgeRing(scene: Scene, calls: readonly LeadCall[]): Promise<void> {
    const ring = this.rings.get(scene) ?? (await ringAt(scene));
    this.rings.set(scene, ring);
    const own = calls.filter(({ isOwn }) => isOwn);
    const isOwn = ({ name }: Call): boolean => own.some(({ call }) => call === name);
    for (const made of waysTogether(ring, calls)) await judgePump(ring, made, isOwn, this.record);
    if (!own.every(isByUsers)) await judgeSecondRefund(ring, levelled(ring, own), this.record);
  }

  private async judgeBooks(
    calls: readonly LeadCall[],
    { reach: { opening } }: Context,
  ): Promise<void> {
    let scene = opening;
    let played: Played | undefined;
    const ids = new Renumbering();
    for (const each of opening.cast.books ? calls : []) {
      const call = callIn(opening, each, usersOf(opening.cast));
      played = call && (await ids.play(call, (own) => scene.playIfAccepted(own)));
      scene = played?.after ?? scene;
    }
    if (played) await judgeBooksOf(opening, played, this.record);
  }
}
