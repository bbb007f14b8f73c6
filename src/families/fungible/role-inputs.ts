import { bindingOf, takes } from '../../execute/plan.js';
import type { World } from '../../execute/world.js';
import type { Method } from '../../model/method.js';
import { unknown, type Unknown } from '../../model/reading.js';
import { integer, integerOf, sameValue, VOID, type Value } from '../../model/value.js';
import { testsAuthority, type Expectation } from '../../properties/expectation.js';
import type { TokenBinding } from './binding.js';

const SMALL_AMOUNT = 1000n;

/**
 * A mint's or clawback's inputs, as the contract's own function can take them. A vector that expects
 * a refusal is fitted to the function, and so is one whose amount is arbitrary. Any other applies
 * only as it is.
 */
export function fitInputs(
  world: World,
  method: Method,
  args: Value[],
  expectation: Expectation,
): Value[] | Unknown {
  const binding: TokenBinding | undefined = bindingOf(method, world.setup);
  const [by = VOID, holder = VOID, given = VOID] = args;
  const stated = integerOf(given);
  if (!binding || stated === undefined) return args;
  const { template, unit = 1n, sample, isAuthorityOnly, form } = binding;
  const amount = sample !== undefined && isAnyAmount(stated, method, expectation) ? sample : stated;
  const isUnderTest = expectation.method === method;
  const misfit = (how: string): Unknown => unknown('not_applicable', `${template.call} ${how}`);

  if (isUnderTest && testsAuthority(expectation)) {
    const isSearched = expectation.largest_accepted !== undefined;
    return sample === undefined || isSearched ? args : [by, holder, integer(sample)];
  }
  if (isAuthorityOnly) return misfit('is judged only for who may call it');
  const failure = isUnderTest ? expectation.failure : undefined;
  if (!takes(template, '$amount') && amount !== sample) return misfit('takes no amount');
  if (form === 'signed' && amount < 0n) return misfit('announces a negative amount as a clawback');
  if (form === 'varied' && (!isUnderTest || failure?.category === 'arithmetic_overflow'))
    return misfit('does not simply add its amount');
  const credited = binding.holder && world.variables().get(binding.holder);
  if (credited && !sameValue(credited, holder) && failure?.category !== 'invalid_amount')
    return misfit('takes no recipient');
  if (amount % unit === 0n) return [by, holder, integer(amount)];
  const isAnyUnit = failure !== undefined || (isUnderTest && expectation.outcome === 'either');
  return isAnyUnit ? [by, holder, integer(amount * unit)] : misfit('takes whole tokens');
}

/** A small amount to mint, on which none of the vector's own checks depends. */
function isAnyAmount(
  amount: bigint,
  method: Method,
  { claims, largest_accepted }: Expectation,
): boolean {
  const isRelied =
    (claims.returns ?? largest_accepted) !== undefined ||
    claims.requiredEvents.length + claims.assertions.length > 0;
  return method.found_by_setup === 'mint' && amount > 0n && amount <= SMALL_AMOUNT && !isRelied;
}
