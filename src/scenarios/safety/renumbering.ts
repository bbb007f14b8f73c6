import type { Call } from '../../model/call.js';
import type { Value } from '../../model/value.js';
import { isAmount, withScalars } from './calls.js';
import type { Played } from './scene.js';

/** A call from elsewhere, with the id that it returned there. */
export interface Borrowed extends Call {
  gave?: bigint;
}

export function idIn(value: Value): bigint | undefined {
  return value.kind === 'integer' && !isAmount(value) ? value.value : undefined;
}

/** In another scene, or a second time, the same calls are given other ids. */
export class Renumbering {
  private readonly ids = new Map<bigint, bigint>();

  async play(
    { gave, ...call }: Borrowed,
    how: (call: Call) => Promise<Played | undefined>,
  ): Promise<Played | undefined> {
    const renumbered = (scalar: Value): Value =>
      scalar.kind === 'integer' && !isAmount(scalar)
        ? { ...scalar, value: this.ids.get(scalar.value) ?? scalar.value }
        : scalar;
    // One that makes an id has numbers of another meaning.
    const played = await how(gave === undefined ? withScalars(call, renumbered) : call);
    const id = played && idIn(played.result.value);
    if (gave !== undefined && id !== undefined) this.ids.set(gave, id);
    return played;
  }
}
