// Calls that are known to work, by which a later change of the contract's behaviour shows.
import type { Call } from '../../model/call.js';
import { distinct, replacing, swapping, withAmounts } from './calls.js';
import { movementsOf } from './holdings.js';
import type { Template } from './template.js';
import { type Scene } from './scene.js';

export interface Witness {
  template: Template;
  call: Call;
  signers: string[];
}

/** Of each standing. More would make the time grow with the square of the functions. */
const MAX_WITNESSES = 12;

/** A call that works only once, such as taking a name, may simply have been beaten to it. */
export async function isService({ template, call }: Witness, scene: Scene): Promise<boolean> {
  if (await movesFunds(template)) return true;
  return (await (await scene.play(call))?.after.accepts(call)) ?? false;
}

export async function movesFunds({ played }: Template): Promise<boolean> {
  return (await movementsOf(played)).length > 0;
}

/** The templates that one scene accepts, a few of each standing. */
export class Witnesses {
  private readonly known = new WeakMap<Scene, Promise<Witness[]>>();

  constructor(
    private readonly templates: readonly Template[],
    private readonly most: number = MAX_WITNESSES,
  ) {}

  async at(scene: Scene, ...standings: Template['standing'][]): Promise<Witness[]> {
    const all = this.known.get(scene) ?? this.find(scene);
    this.known.set(scene, all);
    return (await all).filter(
      ({ template }) => standings.length === 0 || standings.includes(template.standing),
    );
  }

  leavesOut(standing: Template['standing']): boolean {
    return this.templates.filter((item) => item.standing === standing).length > this.most;
  }

  /** Those left out for their number, which ask another signer at the later scene, or let the stranger in. */
  async othersChanged(earlier: Scene, later: Scene): Promise<Witnesses | undefined> {
    const { stranger } = earlier.cast;
    const usual = (await this.at(earlier)).map(({ template }) => template);
    const changed: Template[] = [];
    for (const template of this.templates.filter(
      (item) => this.leavesOut(item.standing) && !usual.includes(item),
    )) {
      const witness = await witnessOf(template, earlier);
      const answersAt = async (scene: Scene, { call, signers }: Witness): Promise<string> =>
        JSON.stringify([
          await scene.signersOf(call),
          await scene.signersOf(replacing(call, signers, stranger)),
        ]);
      if (witness && (await answersAt(earlier, witness)) !== (await answersAt(later, witness)))
        changed.push(template);
    }
    return changed.length > 0 ? new Witnesses(changed, Infinity) : undefined;
  }

  private async find(scene: Scene): Promise<Witness[]> {
    const witnesses: Witness[] = [];
    for (const standing of ['privileged', 'owned', 'public']) {
      const found: Witness[] = [];
      const alike = await varied(this.templates.filter((item) => item.standing === standing));
      for (const template of alike.slice(0, 3 * this.most)) {
        const witness = found.length < this.most ? await witnessOf(template, scene) : undefined;
        if (witness) found.push(witness);
      }
      witnesses.push(...found);
    }
    return witnesses;
  }
}

export function witnessesAmong(templates: readonly Template[]): Witnesses {
  return new Witnesses(
    templates.filter(({ hasEffect, standing }) => hasEffect || standing === 'privileged'),
  );
}

/** With less at stake than where the call was found, a smaller amount may still do, or the other user. */
async function witnessOf(template: Template, scene: Scene): Promise<Witness | undefined> {
  const { call: usual } = template.played;
  const others = (await movesFunds(template))
    ? [
        withAmounts(usual, (amount) => amount / 100n || amount),
        swapping(usual, scene.cast.alice, scene.cast.bob),
      ]
    : [];
  for (const call of distinct([usual, ...others])) {
    const signers = await scene.signersOf(call);
    if (signers) return { template, call, signers };
  }
  return undefined;
}

/** First those that move funds, and one of each guard: calls that ask and write alike mostly share theirs. */
async function varied(templates: readonly Template[]): Promise<Template[]> {
  const seen = new Set<string>();
  const ranked: [number, Template][] = [];
  for (const template of templates) {
    const { signers, result } = template.played;
    const guard = [...signers, ...result.writes].join();
    ranked.push([(await movesFunds(template)) ? 0 : seen.has(guard) ? 2 : 1, template]);
    seen.add(guard);
  }
  return ranked.sort(([a], [b]) => a - b).map(([, template]) => template);
}
