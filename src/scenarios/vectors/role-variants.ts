// A contract may have several mints, clawbacks or initializers, and a vector is about each of them.
import type { Unreached } from '../../execute/plan.js';
import type { Setup } from '../../execute/world.js';
import { reachRule } from '../../model/ids.js';
import type { SetupRole } from '../../model/method.js';
import type { Check } from '../../model/result.js';
import { TIERS } from '../../model/scalars.js';
import type { Vector } from '../../model/vector.js';
import type { Judged } from '../judged.js';

/** The setup, with another of the contract's functions in one role. */
export interface Variant {
  name: string;
  setup: Setup;
}

function rolesIn({ method, isFunction, requires }: Vector, { profile }: Setup): SetupRole[] {
  return profile.methods.flatMap(({ id, found_by_setup: role }) =>
    role && ((id === method && !isFunction) || requires.includes(id)) ? role : [],
  );
}

export function variantsOf(setup: Setup, roles: readonly SetupRole[]): Variant[] {
  return roles.flatMap((role) =>
    (setup.roles[role]?.bindings ?? []).slice(1).map((binding) => ({
      name: binding.template.call,
      setup: {
        ...setup,
        roles: { ...setup.roles, [role]: { bindings: [binding], unreached: [] } },
      },
    })),
  );
}

/** One result for the vector: the worst, with whatever else the other functions broke or left open. */
export async function runOnEveryFunction(
  vector: Vector,
  setup: Setup,
  run: (setup: Setup) => Promise<Judged>,
): Promise<Judged> {
  const first = await run(setup);
  if (setup.profile.excludes.some((item) => item.vector === vector.id)) return first;
  const roles = rolesIn(vector, setup);
  const ways: [string, Judged][] = [[first.method, first]];
  for (const variant of variantsOf(setup, roles))
    ways.push([variant.name, await run(variant.setup)]);
  const lead = ways
    .map(([, way]) => way)
    .reduce((worst, way) => (gravityOf(way) > gravityOf(worst) ? way : worst));

  const open = ways.flatMap(([name, way]) => (way === lead ? [] : openChecksOf(way, name)));
  const unreached = roles.flatMap((role) => setup.roles[role]?.unreached ?? []);
  if (open.length + unreached.length === 0) return lead;
  const checks = lead.obstacle ? openChecksOf(lead, lead.method) : [...lead.checks];
  for (const check of [...open, ...unreached.map(unreachedCheck)]) {
    if (checks.some(({ rule, result }) => rule === check.rule && result === check.result)) continue;
    const isTaken = checks.some(({ id }) => id === check.id);
    checks.push(isTaken ? { ...check, id: `${check.rule}.${checks.length + 1}` } : check);
  }
  if (!lead.obstacle) return { ...lead, checks };
  const { id, title, method, tier, backend, calls, depends_on } = lead;
  return {
    id,
    title,
    method,
    tier,
    outcome: 'execution_error',
    backend,
    calls,
    depends_on,
    checks,
  };
}

/** A judged call outweighs an obstacle, a failure a pass, and a stricter failure a laxer one. */
export function gravityOf({ obstacle, checks }: Judged): number {
  if (obstacle) return obstacle === 'undecided' ? -1 : -2;
  const failed = checks.filter(({ result }) => result === 'failed');
  return Math.max(0, ...failed.map(({ tier }) => TIERS.length - TIERS.indexOf(tier)));
}

function openChecksOf(
  { obstacle, reason = '', blocked_by, checks }: Judged,
  name: string,
): Check[] {
  if (obstacle === 'undecided') return [{ ...unreachedCheck({ name, reason }), blocked_by }];
  return checks
    .filter(({ result }) => result === 'failed' || result === 'undecided')
    .map((check) => ({ ...check, subject: `with ${name}, ${check.subject}` }));
}

function unreachedCheck({ name, reason }: Unreached): Check {
  const rule = reachRule(name);
  return {
    id: rule,
    rule,
    category: 'interface',
    tier: 'safety',
    result: 'undecided',
    requirement: `${name} is declared, so it has to be judged.`,
    subject: `${name} is out of reach`,
    expected: 'a call that can be judged',
    actual: `${reason}; a waiver of the rule ${rule} leaves it unjudged`,
  };
}
