import { isAddress } from '../contract/scval.js';
import type {
  Argument,
  Collaborator,
  ContractCall,
  FundByTransfer,
  Funding,
  SetupConfig,
  Wait,
} from '../model/config.js';
import type { Method, SetupRole } from '../model/method.js';

/** A config's set-up with every argument filled in. It can be replayed on any ledger. */
export interface Plan extends SetupConfig {
  collaborators: Record<string, Collaborator>;
  after_deploy: ContractCall[];
  each_actor: ContractCall[];
}

/** How the old code is replaced, and what the new code then has to be asked. */
export interface UpgradePath {
  /** The last is the call that replaces it. */
  steps: (ContractCall | Wait)[];
  migrate: ContractCall[];
}

/** The contract's own function for a method that the standard does not name. */
export interface RoleBinding {
  template: ContractCall;
  /** What it does is not the method's, so only who may call it is judged. */
  isAuthorityOnly?: boolean;
  /** It is a mint that is meant for anybody to call. */
  isPublic?: boolean;
  isPaid?: boolean;
}

/** A function that is declared for a role, and that set-up could not bring to play it. */
export interface Unreached {
  name: string;
  /** With the config that settles it. */
  reason: string;
}

export interface Role<Binding extends RoleBinding = RoleBinding> {
  /** The first is the one that is called. A vector is repeated for each of the others. */
  bindings: Binding[];
  unreached: Unreached[];
}

export type Roles = Partial<Record<SetupRole, Role>>;

export function bindingOf(
  { found_by_setup: role }: Method,
  { roles }: { roles: Roles },
): RoleBinding | undefined {
  return role && roles[role]?.bindings[0];
}

export function takes({ args = {} }: ContractCall, variable: string): boolean {
  return JSON.stringify(args).includes(JSON.stringify(variable));
}

/** Any part of a plan, with these of its variables filled in. */
export function filled<Part>(part: Part, values: Record<string, Argument>): Part {
  const text = JSON.stringify(part).replace(/"(\$\w+)"/g, (whole, name: string) =>
    name in values ? JSON.stringify(values[name]) : whole,
  );
  return JSON.parse(text) as Part;
}

/** The deployment with another account wherever it has $admin again. Undefined where it does not. */
export function withAnAccountForEachRole(plan: Plan): Plan | undefined {
  const { constructor_args, after_deploy, accounts = [] } = plan;
  const roles: string[] = [];
  let seen = 0;
  const text = JSON.stringify({ constructor_args, after_deploy }).replace(/"\$admin"/g, (admin) => {
    if (++seen === 1) return admin;
    roles.push(`role${seen}`);
    return `"$role${seen}"`;
  });
  if (roles.length === 0) return undefined;
  return { ...plan, ...(JSON.parse(text) as Partial<Plan>), accounts: [...accounts, ...roles] };
}

/** A config's key that holds one call or several. */
export function listedCalls(calls: ContractCall | ContractCall[] = []): ContractCall[] {
  return [calls].flat();
}

export function isCall(funding: Funding | undefined): funding is ContractCall {
  return typeof funding === 'object' && 'call' in funding;
}

export function isTransfer(funding: Funding | undefined): funding is FundByTransfer {
  return typeof funding === 'object' && 'transfer_from' in funding;
}

/** The tokens that set-up can hand out. */
export function assetsOf({ collaborators = {} }: SetupConfig): string[] {
  return Object.entries(collaborators).flatMap(([name, item]) =>
    'asset' in item || ('contract' in item && item.found?.isToken) ? [name] : [],
  );
}

/** Without what set-up has added to it. */
export function asWritten(collaborator: Collaborator): Collaborator {
  return 'contract' in collaborator ? { contract: collaborator.contract } : collaborator;
}

/** How a collaborator's own collaborator is named. */
export function nameWithin(peer: string, name: string): string {
  return `${peer}'s ${name}`;
}

function ofPeers({ collaborators }: Plan, kind: 'standIns' | 'ours'): string[] {
  return Object.entries(collaborators).flatMap(([peer, item]) =>
    'contract' in item ? (item.found?.[kind] ?? []).map((name) => nameWithin(peer, name)) : [],
  );
}

/** Those that it spells out, such as a treasury's. */
export function addressesOf(plan: Plan): string[] {
  return (JSON.stringify(plan).match(/\b[GC][A-Z2-7]{55}\b/g) ?? []).filter(isAddress);
}

export function accountLabel(name: string): string {
  return `account ${name}`;
}

export function standInsOf(plan: Plan): string[] {
  const own = Object.entries(plan.collaborators).flatMap(([name, item]) =>
    'stand_in' in item ? [name] : [],
  );
  return [...own, ...ofPeers(plan, 'standIns')];
}

/** In place of a collaborator's path: a stand-in that is a SEP-40 feed. */
export const BUILT_IN_FEED = 'built-in:feed';

export function builtInFeedsOf({ collaborators }: Plan): string[] {
  return Object.entries(collaborators).flatMap(([name, item]) =>
    'wasm' in item && item.wasm === BUILT_IN_FEED ? name : [],
  );
}

/** Every collaborator that is ours, in place of the real one. */
export function standInsIn(plan: Plan): string[] {
  return [...new Set([...standInsOf(plan), ...builtInFeedsOf(plan), ...ofPeers(plan, 'ours')])];
}
