import type {
  Collaborator,
  ContractCall,
  FundByTransfer,
  Funding,
  SetupConfig,
} from '../model/config.js';
import type { Method, SetupRole } from '../model/method.js';

/** A config's set-up with every argument filled in. It can be replayed on any ledger. */
export interface Plan extends SetupConfig {
  collaborators: Record<string, Collaborator>;
  after_deploy: ContractCall[];
  each_actor: ContractCall[];
}

/** The contract's own function for a method that the standard does not name. */
export interface RoleBinding {
  template: ContractCall;
  /** What it does is not the method's, so only who may call it is judged. */
  isAuthorityOnly?: boolean;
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
export function filled<Part>(part: Part, values: Record<string, string>): Part {
  const text = JSON.stringify(part).replace(/"(\$\w+)"/g, (whole, name: string) =>
    name in values ? JSON.stringify(values[name]) : whole,
  );
  return JSON.parse(text) as Part;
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

export function assetsOf({ collaborators }: Plan): string[] {
  return Object.entries(collaborators).flatMap(([name, item]) => ('asset' in item ? [name] : []));
}

export function standInsOf(plan: Plan): string[] {
  return Object.entries(plan.collaborators).flatMap(([name, item]) =>
    'stand_in' in item ? [name] : [],
  );
}
