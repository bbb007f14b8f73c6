// Who was asked to authorize a call, and over what.
import type { Judgement } from '../expr/judgement.js';
import type { Vocabulary } from '../expr/scope.js';
import type { Coverage } from '../model/authorization.js';
import type { AuthorizationRequest, Call } from '../model/call.js';
import { isAmong, SIGNERS, signs } from '../model/claim.js';
import { unknown } from '../model/reading.js';
import type { Transition } from '../model/transition.js';
import {
  address,
  describeValue,
  sameValue,
  type AddressValue,
  type Value,
} from '../model/value.js';

export function describeAsked(
  asked: readonly AuthorizationRequest[],
  { names }: Vocabulary,
): string {
  const shown = asked.map((request) => describeValue(address(request.address), names));
  return [...new Set(shown)].join(', ') || 'nobody';
}

export function judgeAsked(
  signer: AddressValue,
  asked: readonly AuthorizationRequest[],
  { doubts }: Transition,
  vocabulary: Vocabulary,
): Judgement {
  return {
    holds: asked.some((request) => request.address === signer.value) || (doubts.standIn ?? false),
    subject: 'who is asked',
    expected: describeValue(address(signer.value), vocabulary.names),
    actual: describeAsked(asked, vocabulary),
    claim: isAmong(signer.value, SIGNERS),
  };
}

export function describeCoverage({ mode, arguments: listed }: Coverage): string {
  return `${{ exact: '', at_least: 'at least ', at_most: 'at most ' }[mode]}${listed.join(', ') || 'no argument'}`;
}

function leavesOf(value: Value): Value[] {
  if (value.kind === 'vec') return [value, ...value.items.flatMap(leavesOf)];
  return value.kind === 'map'
    ? [value, ...value.entries.flatMap(([, item]) => leavesOf(item))]
    : [value];
}

/**
 * An argument is covered where it is the signer, or its value is among those signed. That may be
 * in a call to another contract, as when a wrapper leaves the asking to the token that it wraps.
 */
export function judgeCoverage(
  coverage: Coverage,
  signer: AddressValue,
  asked: readonly AuthorizationRequest[],
  inputs: ReadonlyMap<string, Value>,
  sent: Call,
): Judgement {
  const signed = asked
    .filter((request) => request.address === signer.value)
    .flatMap(({ calls }) => calls)
    .flatMap(({ args }) => args.flatMap(leavesOf));
  const isSigned = (value: Value): boolean =>
    [signer, ...signed].some((item) => sameValue(item, value));
  // A function that set-up found may take an input in another unit, or not at all.
  const signsAll = sent.args.every(isSigned);
  const covered = [...inputs].filter(([, value]) => signsAll || isSigned(value));
  const names = covered.map(([name]) => name);
  const { mode, arguments: listed } = coverage;
  const enough = mode === 'at_most' || listed.every((name) => names.includes(name));
  const permitted = [signer, ...listed.flatMap((name) => inputs.get(name) ?? [])];
  const noMore =
    mode === 'at_least' ||
    covered.every(([, value]) => permitted.some((item) => sameValue(item, value)));
  const holds = names.length === inputs.size || (enough && noMore);
  const [unsigned] = listed.flatMap((name) =>
    enough || names.includes(name) ? [] : (inputs.get(name) ?? []),
  );
  const signsADigest = signed.some(
    (item) => item.kind === 'bytes' && !covered.some(([, value]) => sameValue(item, value)),
  );
  return {
    holds:
      !holds && signsADigest
        ? unknown(
            'not_applicable',
            'the contract signs bytes, which may be a digest of the arguments',
          )
        : holds,
    subject: 'the signed arguments',
    expected: describeCoverage(coverage),
    actual: names.join(', ') || 'none',
    claim: unsigned && signs(signer.value, unsigned),
  };
}
