import { encodeArguments, type ArgumentContext } from '../contract/arguments.js';
import { ASSET_INTERFACE } from '../contract/asset-interface.js';
import type { ContractInterface } from '../contract/interface.js';
import type { Interfaces } from '../expr/typing.js';
import { EmbeddedLedger } from '../ledger/embedded/embedded-ledger.js';
import type { Accepted, Ledger, SignedResult } from '../ledger/ledger.js';
import { AS_ASKED, type Signing } from '../ledger/signing.js';
import type { Call, CallResult } from '../model/call.js';
import type { ContractCall } from '../model/config.js';
import { ProfileError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { PastCall } from '../model/transition.js';
import { address, describeCall, integer, type Value } from '../model/value.js';
import type { FamilyHooks } from './family.js';
import { RefusedStep } from './obstacle.js';
import type { Plan, Roles } from './plan.js';
import { predecessorOf, type Target, type WasmTarget } from './target.js';
import { traceLines } from './trace-text.js';

export type ContractFamily = FamilyHooks<World>;

/** What set-up works on. */
export interface Project {
  target: Target;
  profile: Profile;
  family: ContractFamily;
  /** The config's `wasm` collaborators, by name. */
  collaborators: ReadonlyMap<string, WasmTarget>;
  /** The set-ups of those that are contracts of the workspace, by section. */
  peers?: ReadonlyMap<string, Setup>;
  /** The functions that another of the contract's profiles judges. */
  judgedElsewhere?: readonly string[];
}

/** How the contract is brought to a starting state, on any ledger. */
export interface Setup extends Project {
  plan: Plan;
  /** Other deployments that a fixture may ask for. */
  alternatives?: Partial<Record<'preminted' | 'offset', Plan>>;
  /** Its plan does not wait for the contract to open. */
  isEarly?: boolean;
  roles: Roles;
  /** Its name in the workspace, where it is deployed as another's collaborator. */
  section?: string;
}

/** An expiry months ahead, whichever ledger a plan is followed at. */
export const FAR_LEDGER = '$far_ledger';

export type Variables = Record<`$${string}`, Value>;

/** One deployed contract, with its actors, on one ledger. */
export class World {
  /** The addresses of actors and collaborators, by name. */
  addresses = new Map<string, string>();
  /** The collaborators' and the plan's accounts' alone, since an actor may have the name of one. */
  collaborators: ReadonlyMap<string, string> = new Map();
  /** The hashes of the collaborators' wasm, by $name. */
  codes: ReadonlyMap<string, string> = new Map();
  /** The collaborators that are contracts of the workspace, by section, as they were deployed. */
  peers: ReadonlyMap<string, World> = new Map();
  /** The other collaborators' addresses, by what they are, so that two contracts share one. */
  instances: ReadonlyMap<string, string> = new Map();
  /** Set-up's calls have not been made. */
  isBare = false;
  /** The largest amounts that were found to be accepted. Every fork shares them. */
  knownLimits: bigint[] = [];
  /** The starting state, where it is kept, and the calls that were accepted since. */
  start?: World;
  history: readonly PastCall[] = [];
  private notes = new Map<() => object, object>();

  constructor(
    readonly setup: Setup,
    readonly ledger: Ledger,
    public contract: string,
    /** The ledger that the scenario is at. A network may be a few ahead. */
    public sequence: number,
  ) {}

  async fork(setup: Setup = this.setup): Promise<World> {
    return this.under(setup, await this.ledger.fork());
  }

  /** The same parties and notes with another set-up, and by default on the same ledger. */
  under(setup: Setup, ledger: Ledger = this.ledger): World {
    const fork = new World(setup, ledger, this.contract, this.sequence);
    fork.addresses = new Map(this.addresses);
    fork.collaborators = this.collaborators;
    fork.codes = this.codes;
    fork.peers = this.peers;
    fork.instances = this.instances;
    fork.isBare = this.isBare;
    fork.knownLimits = this.knownLimits;
    fork.start = this.start;
    fork.history = this.history;
    for (const [key, note] of this.notes) fork.notes.set(key, { ...note });
    return fork;
  }

  /** What a family knows besides what can be read. Each fork has a shallow copy. */
  note<Note extends object>(blank: () => Note): Note {
    if (!this.notes.has(blank)) this.notes.set(blank, blank());
    return this.notes.get(blank) as Note;
  }

  get names(): Map<string, string> {
    const named = [...this.collaborators, ...this.addresses].map(
      ([name, value]): [string, string] => [value, name],
    );
    return new Map([...named, [this.contract, 'the contract']]);
  }

  /** Notes that no network could be brought to this state in the time of a run. */
  keepEmbedded(): void {
    if (this.ledger instanceof EmbeddedLedger) this.ledger.isImprovised = true;
  }

  addressOf(name: string): string {
    const found = this.addresses.get(name);
    if (found === undefined) throw new ProfileError(`There is no actor or collaborator "${name}".`);
    return found;
  }

  variables(extra: Variables = {}): Map<string, Value> {
    const named = [...this.addresses, ...this.collaborators].map(
      ([name, value]): [string, Value] => [`$${name}`, address(value)],
    );
    return new Map([
      [FAR_LEDGER, this.farLedger()],
      ...named,
      ['$self', address(this.contract)],
      ...Object.entries(extra),
    ]);
  }

  farLedger(): Value {
    return integer(this.sequence + Math.floor(this.ledger.settings.maxTtl * 0.9), 'u32');
  }

  contextFor(types: ContractInterface['types'], extra?: Variables): ArgumentContext {
    return { types, variables: this.variables(extra), codeOf: (name) => this.codes.get(name) };
  }

  /** A call as a config writes it, with its names resolved. */
  resolve({ call: name, args = [], on }: ContractCall, extra?: Variables): Call {
    const { functions, types } = interfaceFor(this.setup, on);
    const declared = functions.get(name);
    if (!declared) throw new ProfileError(`${on ?? 'The contract'} has no function "${name}".`);
    return {
      contract:
        on === undefined ? this.contract : (this.collaborators.get(on) ?? this.addressOf(on)),
      name,
      args: encodeArguments(declared.args, args, this.contextFor(types, extra)),
    };
  }

  async invoke(call: Call, signing: Signing): Promise<SignedResult> {
    const result = await this.ledger.invoke(call, signing);
    if (result.kind === 'returned')
      this.history = [
        ...this.history,
        { ...call, asked: result.asked.map((request) => request.address) },
      ];
    return result;
  }

  /** Makes a call that has to succeed, signed by whoever is asked. */
  async perform(step: ContractCall, extra?: Variables): Promise<Accepted> {
    return this.submit(this.resolve(step, extra), interfaceFor(this.setup, step.on));
  }

  async submit(call: Call, { errors } = this.setup.target.interface): Promise<Accepted> {
    const result = await this.invoke(call, AS_ASKED);
    if (result.kind === 'returned') return result;
    throw new RefusedStep(describeCall(call.name, call.args, this.names), result, errors, () =>
      this.traceOf(result),
    );
  }

  /** Empty for a call that was made on a node. */
  traceOf(result: CallResult): string[] {
    const { contract, names } = this;
    return traceLines(result, { contract, names, interfaceAt: (at) => interfaceAt(this, at) });
  }

  /** The last call was accepted, but did not have to be. */
  noteOptional(): void {
    const { journal } = this.ledger instanceof EmbeddedLedger ? this.ledger.state : {};
    if (journal) journal.isOptional = true;
  }
}

/** The plan that deployed the instance, which after an upgrade is the old code's. */
export function firstPlanOf({ target, plan }: Setup): Plan {
  return predecessorOf(target)?.setup.plan ?? plan;
}

export function interfaceFor(
  { target, collaborators }: Project,
  collaborator?: string,
): ContractInterface {
  if (collaborator === undefined) return target.interface;
  return collaborators.get(collaborator)?.interface ?? ASSET_INTERFACE;
}

export function collaboratorAt({ collaborators }: World, contract: string): string | undefined {
  return [...collaborators].find(([, known]) => known === contract)?.[0];
}

/** A contract that is not known is taken for a token. */
export function interfaceAt(world: World, contract: string): ContractInterface {
  if (contract === world.contract) return world.setup.target.interface;
  return interfaceFor(world.setup, collaboratorAt(world, contract) ?? '');
}

/** What each collaborator declares. Of a stand-in or an account, nothing is known. */
export function interfacesOf(setup: Setup): Interfaces {
  const collaborators = Object.entries(setup.plan.collaborators).map(
    ([name, item]) => [name, 'stand_in' in item ? undefined : interfaceFor(setup, name)] as const,
  );
  const accounts = (setup.plan.accounts ?? []).map((name) => [name, undefined] as const);
  return { own: setup.target.interface, collaborators: new Map([...collaborators, ...accounts]) };
}
