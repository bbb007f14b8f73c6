// Set-up prepares for every check. A test leaves out what its own never comes near.
import { StrKey } from '@stellar/stellar-sdk/base';
import type { Call } from '../model/call.js';
import { termsIn, type Term } from '../model/claim.js';
import type { Act, Reproduction, ReproStep } from '../model/reproduction.js';
import { scalarsIn, type Value } from '../model/value.js';

/** Addresses and hashes. */
function namedIn(values: readonly (Value | undefined)[]): string[] {
  return values
    .flatMap((value) => (value ? scalarsIn(value) : []))
    .flatMap((scalar) =>
      scalar.kind === 'address' || scalar.kind === 'bytes' ? scalar.value : [],
    );
}

function namedInCall({ contract, args }: Call): string[] {
  return [contract, ...namedIn(args)];
}

function namedInAct(act: Act): string[] {
  if (act.kind === 'deploy') return namedIn(act.args);
  return act.kind === 'call' ? [...namedInCall(act.call), ...(act.signers ?? [])] : [];
}

function namedInTerm(term: Term): string[] {
  if (term.kind === 'probe') return namedInCall(term.call);
  if (term.kind === 'value') return namedIn([term.value]);
  return term.kind === 'count'
    ? namedIn([...term.topics, ...term.fields.map(([, value]) => value)])
    : [];
}

export function neededSteps({ steps, last, claim }: Reproduction): ReproStep[] {
  const all = [...steps, ...(last ? [last] : [])].map(({ act }) => act);
  const ofClaim = termsIn(claim).flatMap(namedInTerm);
  // A stand-in's code or a written entry may name anything.
  const bytes = all.flatMap((act) => {
    if (act.kind === 'write') return Buffer.from(act.xdr, 'base64');
    return act.kind === 'deploy' && !act.isActor ? Buffer.from(act.wasm.bytes) : [];
  });
  const isOn = (act: Act, contract: string): boolean =>
    act.kind === 'call' && act !== last?.act && act.call.contract === contract;
  const isNamed = (place: string, acts: readonly Act[]): boolean =>
    [...acts.flatMap(namedInAct), ...ofClaim].includes(place) ||
    bytes.some((one) => one.includes(Buffer.from(rawOf(place))));
  const isWritten = all.some(({ kind }) => kind === 'write');
  const idleAssets = all.flatMap((act) =>
    act.kind === 'asset' &&
    !isWritten &&
    !isNamed(
      act.address,
      all.filter((other) => !isOn(other, act.address)),
    )
      ? act.address
      : [],
  );
  const kept = all.filter(
    (act) =>
      !idleAssets.some(
        (asset) => isOn(act, asset) || (act.kind === 'asset' && act.address === asset),
      ),
  );
  return steps.filter(({ act }) => {
    if (act.kind === 'upload') return isNamed(act.wasm.sha256, kept);
    return act.kind === 'account' ? isNamed(act.address, kept) : kept.includes(act);
  });
}

function rawOf(place: string): Uint8Array {
  if (place.startsWith('C')) return StrKey.decodeContract(place);
  return place.startsWith('G') ? StrKey.decodeEd25519PublicKey(place) : Buffer.from(place, 'hex');
}
