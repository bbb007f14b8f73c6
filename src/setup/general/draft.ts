// A draft is a set of choices. Filling it in gives the arguments, and every choice that they rest on.
import { CONSTRUCTOR } from '../../contract/interface.js';
import { assetsOf } from '../../execute/plan.js';
import type { Project } from '../../execute/world.js';
import { keyNamed, sha256 } from '../../ledger/keys.js';
import type { Clock } from '../../ledger/ledger.js';
import type {
  Argument,
  Arguments,
  ContractCall,
  Opening,
  SetupConfig,
} from '../../model/config.js';
import { isIntegerType, type PrimitiveType, type ValueType } from '../../model/value-type.js';
import { generateArguments, type Choices, type Place } from '../../values/generate.js';
import { MAX_WIDTH, undeclared } from '../styles.js';
import { mainAuthority, nameAt, partyName, soundsLikeAToken } from './names.js';
import { numbersFor } from './numbers.js';

export interface Draft {
  initializers: readonly string[];
  /** Which option each choice takes, by its key. The first is the default. */
  picks: Readonly<Record<string, number>>;
  opens?: Opening;
  /** The config's own calls follow the initializers. */
  hasStatedCalls?: boolean;
}

/** The items of a list share one. */
export interface Choice {
  key: string;
  call: string;
  name: string;
  kind: 'integer' | 'address' | 'flag' | 'text' | 'case' | 'length' | 'option';
  options: readonly Argument[];
}

export interface Filled {
  constructor_args?: Arguments;
  initializers: ContractCall[];
  choices: Choice[];
  /** The names that were given to addresses and to code, which the config does not declare. */
  parties: string[];
  /** The name of each argument that could be the hash of a wasm, by its value. */
  hashes: Map<string, string>;
}

export interface Circumstances {
  project: Project;
  config: SetupConfig;
  now: Clock;
}

const LENGTHS = [2, 1, 3, 0, 4, 5, 6, 7, 8];
const HASH_BYTES = 32;

/** `codes` are the arguments that proved to be the hash of a wasm. */
export function fill(draft: Draft, circumstances: Circumstances, codes: readonly string[]): Filled {
  const {
    project: { target },
    config,
  } = circumstances;
  const { functions, types } = target.interface;
  const filled: Filled = { initializers: [], choices: [], parties: [], hashes: new Map() };
  let isAdminTaken = false;
  const argumentsOf = (call: string, given: Arguments = {}): Arguments => {
    if (Array.isArray(given)) return given;
    const run = (admin?: string): [CallChoices, Arguments] => {
      const choices = new CallChoices(call, draft, circumstances, codes, admin);
      return [choices, generateArguments(functions.get(call)?.args ?? [], types, choices, given)];
    };
    // Which address is the admin's can be told only once all are known.
    const [choices, args] = run(mainAuthority(call, run()[0].addresses, isAdminTaken));
    isAdminTaken ||= JSON.stringify(args).includes('"$admin"');
    filled.choices.push(...choices.made.values());
    filled.parties = [...new Set([...filled.parties, ...choices.parties])];
    filled.hashes = new Map([...filled.hashes, ...choices.hashes]);
    return args;
  };
  if (!target.deployed && functions.get(CONSTRUCTOR)?.args.length)
    filled.constructor_args = argumentsOf(CONSTRUCTOR, config.constructor_args);
  filled.initializers = draft.initializers.map((call) => ({ call, args: argumentsOf(call) }));
  return filled;
}

class CallChoices implements Choices {
  readonly made = new Map<string, Choice>();
  readonly addresses: string[] = [];
  readonly parties: string[] = [];
  readonly hashes = new Map<string, string>();
  private readonly uses = new Map<string, number>();
  private assetsTaken = 0;

  constructor(
    private readonly call: string,
    private readonly draft: Draft,
    private readonly circumstances: Circumstances,
    private readonly codes: readonly string[],
    private readonly admin: string | undefined,
  ) {}

  size(kind: 'vec' | 'map' | 'option', place: Place, type: ValueType): number {
    if (kind === 'option') return this.pick('option', place, [1, 0]);
    const key = type.kind === 'map' && type.key.kind === 'custom' ? type.key.name : '';
    const declared = this.circumstances.project.target.interface.types.get(key);
    // Lists that run in parallel have one length.
    const usual =
      declared && declared.kind !== 'struct'
        ? declared.cases.length
        : this.pick('length', { path: [] }, LENGTHS);
    return this.pick('length', place, [usual, ...LENGTHS]);
  }

  caseOf<Case>(cases: readonly Case[], place: Place): Case | undefined {
    const first = place.path.at(-1) === 'key' ? (place.item?.index ?? 0) : 0;
    const order = cases.map((_, i) => (first + i) % cases.length);
    return order.length > 0 ? cases[this.pick('case', place, order)] : undefined;
  }

  undeclared(typeName: string, place: Place): Argument {
    return this.pick('case', place, [undeclared(typeName), 0, [], {}]);
  }

  scalar(_: string, { name: type, width }: PrimitiveType, place: Place): Argument {
    const name = nameAt(place.path);
    if (isIntegerType(type)) {
      const numbers = numbersFor(name, type, place, this.circumstances.now);
      const spelt = numbers.map((value) =>
        value <= Number.MAX_SAFE_INTEGER ? Number(value) : String(value),
      );
      return this.pick('integer', place, spelt);
    }
    switch (type) {
      case 'address':
      case 'muxed_address':
        return this.address(name, place);
      case 'bool': {
        const isOpen =
          !/pause|frozen|freez|kyc|list|lock|restrict|tax|fee|disable|clos|kill|stop|requir|only|private/.test(
            name,
          );
        return this.pick('flag', place, [isOpen, !isOpen]);
      }
      case 'string':
      case 'symbol':
        return this.pick('text', place, textsFor(name, place, type === 'string'));
      case 'bytes':
      case 'bytes_n':
        return this.bytes(this.numbered(partyName(name)), width, place);
      case 'val':
        return this.pick('case', place, [null, '$admin', 1]);
      case 'void':
        return null;
    }
  }

  private address(name: string, place: Place): Argument {
    const own = this.numbered(name);
    this.addresses.push(own);
    const { config } = this.circumstances;
    const assets = assetsOf(config);
    const declared = [...(config.accounts ?? []), ...Object.keys(config.collaborators ?? {})];
    const isSpare = !declared.includes(own) && soundsLikeAToken(own);
    const party = (isSpare ? assets[this.assetsTaken++] : undefined) ?? partyName(own);
    const isAdmin = own === this.admin && !declared.includes(own);
    // A later argument may have to repeat an earlier one.
    const earlier = this.parties.slice(0, 3).map((other) => `$${other}`);
    const options = isAdmin ? ['$admin', `$${party}`] : [`$${party}`, '$admin'];
    const chosen = this.pick('address', place, [...options, '$self', ...earlier]);
    if (chosen === `$${party}` && !declared.includes(party)) this.parties.push(party);
    return chosen;
  }

  private bytes(name: string, width: number | undefined, place: Place): Argument {
    const given = this.circumstances.config.collaborators?.[name];
    if (width === HASH_BYTES && given && !('asset' in given)) return `$${name}`;
    if (width === HASH_BYTES && this.codes.includes(name)) {
      this.parties.push(name);
      return `$${name}`;
    }
    const digest = sha256(name).toString('hex');
    if (width === HASH_BYTES) this.hashes.set(digest, name);
    const ofLength = (length: number, pattern = digest): string =>
      ''.padEnd(2 * Math.min(length, MAX_WIDTH), pattern);
    const options =
      width === undefined
        ? [HASH_BYTES, 20, 0, 4, 33, 64, 65].map((length) => ofLength(length))
        : [ofLength(width), ofLength(width, '00'), ofLength(width, `04${digest}`)];
    return this.pick('text', place, options);
  }

  private numbered(name: string): string {
    const count = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, count);
    return count === 1 ? name : this.numbered(`${name}_${count}`);
  }

  private pick<Option extends Argument>(
    kind: Choice['kind'],
    { path }: Place,
    options: Option[],
  ): Option {
    const key = [this.call, kind, ...path].join(' ');
    if (!this.made.has(key))
      this.made.set(key, { key, call: this.call, name: nameAt(path), kind, options });
    return options[(this.draft.picks[key] ?? 0) % options.length] as Option;
  }
}

function textsFor(name: string, { item }: Place, isFree: boolean): string[] {
  const suffix = item?.index ? String(item.index + 1) : '';
  const words = /symbol|code|ticker/.test(name) ? ['TOK', 'Token'] : ['Token', 'TOK'];
  const networks = /network|chain|env/.test(name)
    ? ['mainnet', 'public', 'testnet', 'stellar']
    : [];
  const plain = [...networks, ...words, 'token'].map((word) => word + suffix);
  if (!isFree) return plain;
  return [...plain, keyNamed(name + suffix).account, `https://example.com/${suffix}`, '1', ''];
}
