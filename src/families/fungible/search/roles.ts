import { tokenMethodsIn } from '../../../corpus/token-methods.js';
import { readMethod } from '../../../execute/methods.js';
import type { Role } from '../../../execute/plan.js';
import type { Project, World } from '../../../execute/world.js';
import type { ContractCall } from '../../../model/config.js';
import { describeType, integerTypeOf } from '../../../model/value-type.js';
import { address } from '../../../model/value.js';
import { actorSlots, callWith, spareFunctions } from '../../../setup/candidates.js';
import { HOLDER, tryCall, wasAccepted } from '../../../setup/trial.js';
import type { TokenBinding } from '../binding.js';
import { tokenStateOf } from '../state.js';
import { withFunds } from './trial.js';

// Finds the contract's own functions for what the standard describes without naming.

export function findSupply({ target }: Project): string | false {
  const getters = [...target.interface.functions.values()].filter(
    ({ args, returns }) => args.length === 0 && integerTypeOf(returns),
  );
  const named = (pattern: RegExp): string | undefined =>
    getters.find(({ name }) => pattern.test(name))?.name;
  return (
    named(/^total_supply$/) ??
    named(/^(get_|read_|query_)?total_?supply$/i) ??
    named(/^(get_|token_)?supply$/) ??
    false
  );
}

/** A getter that has answered once must go on doing so. One that never has is out of reach. */
export async function checkedSupply(world: World): Promise<Role<TokenBinding> | undefined> {
  const { roles, plan, profile } = world.setup;
  const { supply } = tokenMethodsIn(profile.methods);
  if (!plan.supply || !supply || !tokenStateOf(world).isSupplyUnset) return roles.supply;
  const reading = await readMethod(await withFunds(world), supply, []);
  if (reading.kind !== 'unknown') return roles.supply;
  const reason = `set-up could not read the supply: ${reading.reason}; \`supply:\` in estamora.yaml names its getter`;
  return { bindings: [], unreached: [{ name: plan.supply, reason }] };
}

export async function findBar(base: World): Promise<ContractCall | undefined> {
  const bars =
    /^set_authorized$|^(freeze|block|blacklist|deny|ban|disallow)(_(user|account|address))?$|^add_to_(black|block|deny)_?list$/;
  for (const declared of spareFunctions(base.setup).filter(({ name }) => bars.test(name))) {
    const switches = declared.args.filter(({ type }) => describeType(type) === 'bool');
    const settings = Object.fromEntries(
      switches.map(({ name }) => [name, declared.name !== 'set_authorized']),
    );
    const [actor] = actorSlots(declared);
    const template = actor && callWith(base.setup, declared, { ...settings, ...actor });
    const $actor = address(base.addressOf(HOLDER));
    if (template && wasAccepted(await tryCall(await base.fork(), template, { $actor })))
      return template;
  }
  return undefined;
}
