// Calls that are known to work, by which a later change of the contract's behaviour shows.
import type { Call } from '../../model/call.js';
import { addressesIn, sameValue, scalarsIn, type Value } from '../../model/value.js';
import { namedIn, replacing, withAmounts } from './calls.js';
import { isInsider } from './cast.js';
import { movementsOf } from './holdings.js';
import { changesOf, type Played, type Scene } from './scene.js';

/** An honest party's accepted call. */
export interface Template {
  played: Played;
  /** The same with each flag or case set otherwise. */
  switched: Call[];
  /** `privileged` takes an insider; `owned` asks a user whom it does not name; a user can make the rest. */
  standing: 'privileged' | 'owned' | 'public';
}

export interface Witness {
  template: Template;
  call: Call;
  signers: string[];
}

/** Of each standing. More would make the time grow with the square of the functions. */
const MAX_WITNESSES = 12;

export async function standingOf(played: Played): Promise<Template['standing']> {
  const { call, signers, before } = played;
  const { cast } = before;
  const unnamed = signers.filter((signer) => !namedIn(call).includes(signer));
  const owners = await ownersOf(played);
  const insiders = signers.filter((signer) => isInsider(cast, signer) && !owners.includes(signer));
  if (unnamed.length > 0)
    return unnamed.some((signer) => insiders.includes(signer)) ? 'privileged' : 'owned';
  if (insiders.length === 0) return 'public';
  const isOwnBusiness = insiders.every((insider) => isAbout(played, insider));
  const isOpen = await before.isOpenTo(cast.stranger, replacing(call, signers, cast.stranger));
  return isOwnBusiness || isOpen ? 'public' : 'privileged';
}

/** Whom the contract keeps under an id that the call names, as it does the owner of an NFT or an order. */
async function ownersOf({ call, before }: Played): Promise<string[]> {
  const ids = call.args
    .flatMap(scalarsIn)
    .filter(({ kind }) => ['integer', 'string', 'bytes'].includes(kind));
  const { dependencies } = await before.probe(call);
  return before
    .slotsIn(dependencies.keys())
    .filter(({ key }) => scalarsIn(key).some((part) => ids.some((id) => sameValue(id, part))))
    .flatMap(({ value }) => addressesIn(value));
}

/** The call changed what the contract keeps under the party's address. */
export function isAbout(played: Played, party: string): boolean {
  return changesOf(played).some(({ key }) => mentions(key, party) > 0);
}

/** It takes nothing but its signer, and flags or levels. */
export function isASwitch({ call, signers }: Played): boolean {
  const isASetting = (scalar: Value): boolean =>
    scalar.kind === 'bool' || (scalar.kind === 'integer' && scalar.type === 'u32');
  const isACase = (arg: Value): boolean =>
    arg.kind === 'vec' && arg.items.length === 1 && arg.items[0]?.kind === 'symbol';
  const others = call.args
    .filter((arg) => !isACase(arg))
    .flatMap(scalarsIn)
    .filter((scalar) => !isASetting(scalar));
  return others.length <= namedIn(call).filter((named) => signers.includes(named)).length;
}

export function mentions(value: Value | undefined, party: string): number {
  return value ? addressesIn(value).filter((named) => named === party).length : 0;
}

/** How many more times the contract's storage names the party than it did. */
export function newMentions(played: Played, party: string): number {
  const count = (key: Value, value?: Value): number =>
    value ? mentions(key, party) + mentions(value, party) : 0;
  return changesOf(played).reduce(
    (sum, { key, before, after }) => sum + count(key, after) - count(key, before),
    0,
  );
}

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

/** With less at stake than where the call was found, a smaller amount may still do. */
async function witnessOf(template: Template, scene: Scene): Promise<Witness | undefined> {
  const { call: usual } = template.played;
  const smaller = (await movesFunds(template))
    ? [withAmounts(usual, (amount) => amount / 100n || amount)]
    : [];
  for (const call of [usual, ...smaller]) {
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
