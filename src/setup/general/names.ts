// What an argument's name suggests. It orders the search, and settles what no call shows.
import { isAuthority } from '../candidates.js';
import { VARIABLES } from '../setup-checker.js';
import { INSIDERS, PARTIES } from '../parties.js';

const VAGUE = /^(\d+|address|addr|key|value|contract|id|account)$/;
const RESERVED = [...INSIDERS, ...PARTIES, ...VARIABLES, 'mallory', 'stranger'];
const MAX_LENGTH = 48;

/** The last name of a path, with those before it where it says little. */
export function nameAt(path: readonly string[]): string {
  const start = Math.max(
    path.findLastIndex((step) => !VAGUE.test(step)),
    0,
  );
  return wordsOf(path.slice(start).join('_')).join('_');
}

export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  );
}

/** One that a config may give to an account or a collaborator. */
export function partyName(name: string): string {
  const valid = (/^[a-z]/.test(name) ? name : `party_${name}`).slice(0, MAX_LENGTH);
  return RESERVED.includes(valid) ? `${valid}_address` : valid;
}

export function soundsLikeAToken(name: string): boolean {
  return (
    /token|asset|coin|currenc|underlying|collateral$|(^|_)(usdc?|xlm|sac|native)(_|$)/.test(name) &&
    !isAuthority(name) &&
    !/manager|issuer|receiver|recipient|holder|factory|registry|oracle|feed|pool$|wasm|hash/.test(
      name,
    )
  );
}

const CALLER = /^(caller|sender|from|invoker)$/;
const AUTHORITIES = [
  /^(new_|initial_|default_|super_|contract_)?(admin|adm|administrator)(_addr(ess)?)?$/,
  /^(new_|initial_|contract_)?owner(_addr(ess)?)?$/,
  /^(?!.*(emergency|fee|pending)).*(admin|owner)/,
  /^(authority|governor|governance|controller|manager|creator|deployer|operator|setter|issuer)(_addr(ess)?)?$/,
];

/** Of a call's addresses. Once an earlier call has named the admin, a lesser title is another's. */
export function mainAuthority(
  call: string,
  names: readonly string[],
  isTaken: boolean,
): string | undefined {
  const titles = isTaken ? AUTHORITIES.slice(0, 2) : AUTHORITIES;
  const [titled] = titles.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  const isAboutTheAdmin = !isTaken && /(^|_)(adm|admin|owner)(_|$)/.test(call);
  return (
    titled ??
    names.find((name) => CALLER.test(name) || isAboutTheAdmin || (!isTaken && isAuthority(name)))
  );
}
