// What a stand-in might have to return, the likeliest first.
import type { Clock } from '../../ledger/ledger.js';
import type { StandInAnswer, StandInFunction, TypedAnswer } from '../../model/config.js';
import type { UserTypes } from '../../model/signature.js';
import { fits, isAddressType, isIntegerType } from '../../model/value-type.js';
import { generate, isFullyDeclared, type Choices } from '../../values/generate.js';
import { answersFor } from '../collaborators.js';
import { MAX_WIDTH } from '../styles.js';
import { nameAt, soundsLikeAToken, wordsOf } from './names.js';
import { isDate } from './numbers.js';

type Answer = StandInFunction['returns'];

const MAX_UNRELATED = 12;
/** One, at the seven decimals of an asset. */
const UNIT = 10_000_000;
const OPEN_CASE = /"name":"(On|Open|Active|Enabled|Approved)"/;
const BY_NAME: readonly [RegExp, Answer][] = [
  [/^(balance|allowance|total_supply)$/, 'i128'],
  [/decimals$/, { type: 'u32', value: 7 }],
  [/^(name|symbol)$/, 'string'],
  [/admin$|owner$/, { type: 'address', value: '$admin' }],
];

export class Answers {
  private readonly known = new Map<string, Answer[]>();

  constructor(
    private readonly types: UserTypes,
    private readonly now: Clock,
  ) {}

  /** `asset` is one that the plan has, for an answer that names a token. */
  to(called: string, asset?: string): Answer[] {
    const key = `${called} ${asset ?? ''}`;
    const answers = this.known.get(key) ?? this.listed(called, asset);
    this.known.set(key, answers);
    return answers;
  }

  private listed(called: string, asset?: string): Answer[] {
    // A contract's spec has the types of the clients that it was built with.
    const declared = [...this.types.keys()].filter(
      (name) =>
        !/key$|error|event/i.test(name) && isFullyDeclared({ kind: 'custom', name }, this.types),
    );
    const likeness = (name: string): number => {
      const words = wordsOf(name).filter((word) => word !== 'data');
      const shared = words.filter((word) => word.length > 3 && called.includes(word));
      return shared.length / Math.max(words.length, 1);
    };
    const ranked = declared.sort((a, b) => likeness(b) - likeness(a));
    const typed = ranked.slice(0, MAX_UNRELATED).map((name) => this.typed(name, asset));
    // Only a getter is likely to return what it is named for.
    const isGetter = !/^(set|add|remove|update|init|create|register|on)/.test(called);
    const named = typed.filter(({ type }) => isGetter && likeness(type) === 1).slice(0, 1);
    const [agreeing = 'void', ...plain] = answersFor(called);
    // A refusal after a yes has some other cause, which a no would only hide.
    const no: StandInAnswer = agreeing === 'false' ? 'true' : 'false';
    const token: TypedAnswer[] =
      asset === undefined ? [] : [{ type: 'address', value: `$${asset}` }];
    const isQuestion = agreeing !== 'void';
    return [
      ...new Set([
        ...BY_NAME.flatMap(([pattern, answer]) =>
          isGetter && !isQuestion && pattern.test(called) ? [answer] : [],
        ),
        ...(isQuestion ? [] : named),
        agreeing,
        ...(soundsLikeAToken(called) ? token : []),
        ...plain.filter((answer) => answer !== no),
        ...typed,
        ...['i128', 'u128'].map((type) => ({ type, value: UNIT })),
        ...token,
      ]),
    ];
  }

  private typed(name: string, asset = 'admin'): TypedAnswer {
    const choices: Choices = {
      size: (kind) => Number(kind === 'option'),
      caseOf: (cases) => cases.find((item) => OPEN_CASE.test(JSON.stringify(item))) ?? cases[0],
      scalar: (_, type, { path }) => {
        const field = nameAt(path);
        if (isAddressType(type)) return /admin|owner/.test(field) ? '$admin' : `$${asset}`;
        if (isIntegerType(type.name)) {
          if (/decimal/.test(field)) return 7;
          if (isDate(field) && type.name !== 'u32' && fits(BigInt(this.now.timestamp), type.name))
            return this.now.timestamp;
          return /128|256/.test(type.name) ? UNIT : 1;
        }
        if (type.name === 'bool') return answersFor(field)[0] !== 'false';
        if (type.name === 'string' || type.name === 'symbol') return 'TOK';
        return type.name === 'void' ? null : '01'.repeat(Math.min(type.width ?? 1, MAX_WIDTH));
      },
    };
    return {
      type: name,
      value: generate({ name, type: { kind: 'custom', name } }, this.types, choices),
    };
  }
}
