// Values that the contract has shown, which a guess is likelier to get through with.
import type { Call } from '../../model/call.js';
import type { Signature } from '../../model/signature.js';
import { scalarsIn, type Value } from '../../model/value.js';
import { mentions } from './mentions.js';
import type { Scene } from './scene.js';

const KEPT = 10;
/** No parameter has this name. */
export const OWN_ID = 'own id';
const ROLES = ['minter', 'manager', 'admin'];

type Kind = 'integer' | 'text' | 'bytes';

export class Lexicon {
  /** By kind or by a parameter's name, the latest first. */
  private readonly values = new Map<string, string[]>();
  /** Names in keys that a refused call looked for in vain, such as that of a role. */
  readonly wanted = new Set<string>();

  of(kind: Kind): string[] {
    const known = this.values.get(kind) ?? [];
    return kind === 'text' ? [...this.wanted, ...known, ...ROLES] : known;
  }

  named(kind: Kind, parameter: string): string[] {
    return this.values.get(`${kind} ${parameter.startsWith('role') ? 'role' : parameter}`) ?? [];
  }

  learn(value: Value, parameter?: string): void {
    for (const scalar of contentsOf(value)) {
      const kind = kindOf(scalar);
      if (!kind || !('value' in scalar)) continue;
      const text = String(scalar.value);
      for (const list of parameter === undefined ? [kind] : [kind, `${kind} ${parameter}`]) {
        const others = this.values.get(list)?.filter((other) => other !== text) ?? [];
        this.values.set(list, [text, ...others].slice(0, KEPT));
      }
    }
    if (value.kind === 'map')
      for (const [key, item] of value.entries)
        if (key.kind === 'symbol') this.learn(item, key.value);
  }

  learnCall({ args }: Call, declared: Signature): void {
    for (const [i, arg] of args.entries()) this.learn(arg, declared.args[i]?.name.toLowerCase());
  }

  learnSlots(scene: Scene, entries: Iterable<string>): void {
    for (const { key, value } of scene.slotsIn(entries)) {
      this.learn(value);
      for (const part of partsOf(key)) this.learn(part);
      // A role is often named as the key under which its holder is kept.
      if (value.kind === 'address' && partsOf(key).length === 0) this.learn(key, 'role');
    }
  }

  /** The ids that the contract keeps beside Alice's address, since her calls are the first to be tried. */
  learnOwnIds(scene: Scene, entries: Iterable<string>): void {
    for (const { key, value } of scene.slotsIn(entries))
      if (mentions(key, scene.cast.alice) + mentions(value, scene.cast.alice) > 0)
        for (const part of partsOf(key)) this.learn(part, OWN_ID);
  }

  learnMissing({ cast: { storage } }: Scene, entries: readonly string[], { args }: Call): void {
    const given = args.flatMap(scalarsIn).map((scalar) => 'value' in scalar && scalar.value);
    for (const entry of entries.filter((key) => storage.owns(key))) {
      for (const part of partsOf(storage.keyOf(entry)).flatMap(contentsOf))
        if (part.kind === 'symbol' && !given.includes(part.value) && this.wanted.size < KEPT)
          this.wanted.add(part.value);
    }
  }
}

/** Without the names of a struct's fields. */
function contentsOf(value: Value): Value[] {
  if (value.kind === 'vec') return value.items.flatMap(contentsOf);
  if (value.kind !== 'map') return [value];
  return value.entries.flatMap(([key, item]) => [
    ...(key.kind === 'symbol' ? [] : contentsOf(key)),
    ...contentsOf(item),
  ]);
}

/** What follows the name of a key's case. */
function partsOf(key: Value): Value[] {
  if (key.kind === 'vec') return key.items.slice(1);
  return key.kind === 'symbol' ? [] : [key];
}

function kindOf({ kind }: Value): Kind | undefined {
  if (kind === 'string' || kind === 'symbol') return 'text';
  return kind === 'integer' || kind === 'bytes' ? kind : undefined;
}
