// One contract's entries, as values.
import { fromScVal, toScVal } from '../../contract/scval.js';
import type { ScValJson } from '../../contract/xdr-json.js';
import { describeCall, describeValue, spell, VOID, type Value } from '../../model/value.js';
import { decodeEntry, decodeKey, encodeEntry, instanceKey } from './entries.js';
import type { Entry, StorageKind } from './host.js';
import { isNonce, isTemporary, type State } from './state.js';

/** Where a contract keeps something, or looks for it. */
export interface StorageKey {
  storage: StorageKind;
  key: Value;
}

export interface Stored extends StorageKey {
  value: Value;
}

export function placeOf({ storage, key }: StorageKey): string {
  return `${storage} ${spell(key)}`;
}

/** A key that is an enum's case is shown as Rust has it. */
export function describeKey(
  { storage, key }: StorageKey,
  names: ReadonlyMap<string, string>,
): string {
  const [name, ...parts] = key.kind === 'vec' ? key.items : [];
  const shown =
    name?.kind !== 'symbol'
      ? describeValue(key, names)
      : parts.length > 0
        ? describeCall(name.value, parts, names)
        : name.value;
  return `the ${storage} key ${shown}`;
}

/** What a contract keeps under one key. The instance's entry holds many. */
export interface Slot {
  id: string;
  /** The key of its entry, as base64. */
  entry: string;
  key: Value;
  value: Value;
}

/** A key's type and nearly all of its contract's address end on a whole character of base64. */
const OWNER_CHARACTERS = 52;

export class Storage {
  readonly instance: string;
  private readonly prefix: string;
  private readonly keys = new Map<string, Value>();
  private readonly contents = new WeakMap<Entry, Value>();

  constructor(contract: string) {
    this.instance = instanceKey(contract);
    this.prefix = this.instance.slice(0, OWNER_CHARACTERS);
  }

  owns(entry: string): boolean {
    return entry.startsWith(this.prefix) && !isNonce(entry);
  }

  /** By place. Of a fork, only what has been read. */
  contentsIn(state: State, sequence: number): Map<string, Stored> {
    const stored = state
      .keys()
      .filter((entry) => this.owns(entry))
      .flatMap((entry) => this.slotsOf(entry, state.live(entry, sequence)))
      .map(({ entry, key, value }) => ({ storage: this.kindOf(entry), key, value }));
    return new Map(stored.map((item) => [placeOf(item), item]));
  }

  private kindOf(entry: string): StorageKind {
    if (entry === this.instance) return 'instance';
    return isTemporary(entry) ? 'temporary' : 'persistent';
  }

  /** What the contract calls the entry. The instance has no name of the contract's choosing. */
  keyOf(entry: string): Value {
    if (entry === this.instance) return VOID;
    const key = this.keys.get(entry) ?? fromScVal(decodeKey(entry).contract_data?.key ?? 'void');
    this.keys.set(entry, key);
    return key;
  }

  /** That of the instance is a map. */
  contentOf(entry: Entry): Value {
    const content = this.contents.get(entry) ?? fromScVal(storedIn(entry));
    this.contents.set(entry, content);
    return content;
  }

  slotsOf(key: string, entry: Entry | undefined): Slot[] {
    const content = entry && this.contentOf(entry);
    if (!content) return [];
    if (key !== this.instance || content.kind !== 'map')
      return [{ id: key, entry: key, key: this.keyOf(key), value: content }];
    return content.entries.map(([name, value]) => ({
      id: spell(name),
      entry: key,
      key: name,
      value,
    }));
  }

  /** The slot's entry, with another value in the slot. */
  withValue(entry: Entry, slot: Slot, value: Value): Entry {
    const content = this.contentOf(entry);
    if (slot.entry !== this.instance || content.kind !== 'map') return withContent(entry, value);
    const entries = content.entries.map(([key, old]): [Value, Value] => [
      key,
      spell(key) === slot.id ? value : old,
    ]);
    return withContent(entry, { kind: 'map', entries });
  }
}

function storedIn({ xdr }: Entry): ScValJson {
  const val = decodeEntry(xdr).contract_data?.val ?? 'void';
  return typeof val === 'object' && val.contract_instance
    ? { map: val.contract_instance.storage ?? [] }
    : val;
}

export function withContent(entry: Entry, content: Value): Entry {
  const data = decodeEntry(entry.xdr).contract_data;
  if (!data) return entry;
  const json = toScVal(content);
  const instance = typeof data.val === 'object' && data.val.contract_instance;
  const val =
    instance && typeof json === 'object'
      ? { contract_instance: { ...instance, storage: json.map ?? null } }
      : json;
  return { ...entry, xdr: encodeEntry({ contract_data: { ...data, val } }) };
}

export function sizeOf(entry: Entry | undefined): number {
  return Buffer.byteLength(entry?.xdr ?? '', 'base64');
}
