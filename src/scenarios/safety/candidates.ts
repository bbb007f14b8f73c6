// The values to try for one argument, the likeliest first. Its name orders them, and no more.
import type { Clock } from '../../ledger/ledger.js';
import type { Argument } from '../../model/config.js';
import {
  fits,
  isIntegerType,
  type IntegerType,
  type PrimitiveType,
} from '../../model/value-type.js';
import type { Cast } from './cast.js';
import { OWN_ID, type Lexicon } from './lexicon.js';
import { LEDGERS_PER_DAY } from './scene.js';

export interface Knowledge {
  cast: Cast;
  lexicon: Lexicon;
  clock: Clock;
  /** The collaborators and the plan's accounts, by name. */
  known: ReadonlyMap<string, string>;
}

const SECONDS_PER_DAY = 86_400;
const MAX_WIDTH = 1024;
const AUTHORITY =
  /admin|caller|operator|authority|governor|manager|minter|signer|invoker|sender|creator|proposer|executor/;
const RECIPIENT =
  /^_?to(_|$)|recipient|receiver|beneficiar|dest|^new|delegatee|payee|spender|approved/;
const SUBJECT = /^_?(from|user|account|holder|id|addr|address|who)$/;
const ASSET = /token|asset|currency|coin|usd|xlm|path|underlying|sac$|^target/;
/** A classic asset with the code ANY, as XDR. */
const ASSET_XDR = `00000001414e590000000000${'01'.repeat(32)}`;
const CALLED = /(^|_)(fn|func|function|method)(_|$)/;
const ID = /(^|_)(ids?|idx|index|nonce|round|key|hash|epoch|role)(_|$)/;
const END = /deadline|expir|until|(^|_)end|release|unlock|matur|due/;
const MOMENT = /time|date|start|ledger|_at$/;

export function isAboutTime(name: string): boolean {
  return END.test(name) || MOMENT.test(name);
}

/** Remembers which parties and assets one call has named, so that the next is another. */
export class Candidates {
  private readonly parties: string[] = [];
  private assets = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly actor: string,
  ) {}

  of(parameter: string, { name: type, width }: PrimitiveType): Argument[] {
    const name = parameter.toLowerCase();
    if (isIntegerType(type)) return this.integers(name, type);
    switch (type) {
      case 'address':
      case 'muxed_address':
        return this.addresses(name);
      case 'bool':
        return [true, false];
      case 'string':
      case 'symbol':
        // A function that any asset has, for a contract that calls what it is told to.
        if (CALLED.test(name)) return ['decimals', 'alpha'];
        return this.learnt('text', name, ['alpha'], ['beta', '1', 'x'.repeat(32)]).filter((text) =>
          (type === 'symbol' ? /^\w{0,32}$/ : /^(?!\$)/).test(text),
        );
      case 'bytes':
      case 'bytes_n':
        return this.bytes(name, width);
      case 'void':
        return [null];
      case 'val':
        return [null, 1, this.actor];
    }
  }

  private learnt(
    kind: Parameters<Lexicon['of']>[0],
    name: string,
    first: string[],
    rest: string[],
  ): string[] {
    const { lexicon } = this.knowledge;
    const named = lexicon.named(kind, name);
    const ids = [...named, ...first].toSpliced(1, 0, ...lexicon.named(kind, OWN_ID).slice(0, 2));
    const usual = ID.test(name) ? ids : [...first, ...named];
    const learnt = lexicon.of(kind);
    return [...new Set([...usual, ...rest.slice(0, 2), ...learnt.slice(0, 3), ...rest, ...learnt])];
  }

  private addresses(name: string): string[] {
    const { cast, known } = this.knowledge;
    const { alice, bob, carol, admin, assets, contract } = cast;
    const first = known.get(name) ?? this.likeliestAddress(name);
    const own = ASSET.test(name) ? assets : [];
    return [
      ...new Set([
        first,
        ...own,
        this.actor,
        alice,
        admin,
        bob,
        ...assets,
        ...known.values(),
        carol,
        contract,
      ]),
    ];
  }

  private likeliestAddress(name: string): string {
    const { assets } = this.knowledge.cast;
    const asset = assets[this.assets % assets.length];
    if (asset !== undefined && ASSET.test(name) && !/admin|owner|holder/.test(name)) {
      this.assets += 1;
      return asset;
    }
    const party = this.likeliestParty(name);
    this.parties.push(party);
    return party;
  }

  private likeliestParty(name: string): string {
    const { alice, bob, carol } = this.knowledge.cast;
    if (RECIPIENT.test(name)) return name === 'spender' ? carol : bob;
    if (AUTHORITY.test(name)) return this.actor;
    if (SUBJECT.test(name)) return alice;
    return [this.actor, bob].find((party) => !this.parties.includes(party)) ?? carol;
  }

  private integers(name: string, type: IntegerType): string[] {
    const [first, ...rest] = this.usualIntegers(name, type).map(String);
    return this.learnt('integer', name, [first ?? '0'], rest).filter((text) =>
      fits(BigInt(text), type),
    );
  }

  private usualIntegers(name: string, type: IntegerType): (bigint | number)[] {
    const { cast, clock } = this.knowledge;
    const { amount } = cast;
    const isNarrow = type.endsWith('32');
    const [now, day] = isNarrow
      ? [clock.sequence, LEDGERS_PER_DAY]
      : [clock.timestamp, SECONDS_PER_DAY];
    const moments = [
      now + 30 * day,
      now,
      now + day,
      now - day,
      now * 1000,
      (now + 30 * day) * 1000,
    ];
    if (END.test(name)) return [...moments, 30 * day, 1, 0];
    if (MOMENT.test(name) || type === 'timepoint') return [now, now + day, ...moments, day, 1, 0];
    if (ID.test(name)) return [1, 0, 2];
    if (/duration|period|delay|interval|seconds/.test(name)) return [day, 1, 30 * day, 100, 0];
    if (/(^|_)min(imum)?(_|$)/.test(name)) return [1, 0, amount];
    if (/fee|bps|rate|percent/.test(name)) return [10, 1, 100, 10_000, amount, 0];
    if (/(^|_)max(imum)?(_|$)/.test(name) && !isNarrow) return [amount * 100n, amount, 100, 1];
    if (isNarrow) return [1, 2, 10, 0, 100, 10_000, now + day];
    return [amount, amount / 100n || 2n, 1, amount * 100n, 100, 10n ** 12n, now + day, 0];
  }

  private bytes(name: string, width?: number): string[] {
    const length = Math.min(width ?? 32, MAX_WIDTH);
    const { target, anyCode } = this.knowledge.cast;
    const { sha256 } = target.subject;
    const codes =
      anyCode === undefined
        ? [sha256]
        : target.replacesItsCode
          ? [sha256, anyCode]
          : [anyCode, sha256];
    const plain = width === undefined && name.includes('asset') ? ASSET_XDR : '01'.repeat(length);
    const usual = /wasm|code|hash|impl/.test(name) ? [...codes, plain] : [plain, ...codes];
    return this.learnt('bytes', name, usual, ['02'.repeat(length), '00'.repeat(length), '']).filter(
      (hex) => width === undefined || hex.length === 2 * length,
    );
  }
}
