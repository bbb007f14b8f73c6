// Searches for arguments that one function accepts. A refusal of a new kind counts as progress.
import { ArgumentError, encodeArguments } from '../../contract/arguments.js';
import type { Call, Refused } from '../../model/call.js';
import type { Argument } from '../../model/config.js';
import { listsAddresses, type Signature } from '../../model/signature.js';
import { describeType, isAddressType } from '../../model/value-type.js';
import { integer } from '../../model/value.js';
import { lacksCollaborator } from '../../properties/refusal.js';
import { generateArguments, type Choices } from '../../values/generate.js';
import { Random } from '../../values/random.js';
import { distinct, idOfCall, isForNothing, numbersIn } from './calls.js';
import { Candidates, type Knowledge } from './candidates.js';
import type { Lexicon } from './lexicon.js';
import { quorumsIn } from './mentions.js';
import type { Scene } from './scene.js';

/** For each decision in turn, which of its candidates is taken. By default, the first. */
interface Guess {
  actor: string;
  picks: number[];
  /** The default for a number or a text. */
  rank?: number;
  /** In place of each list of addresses. */
  quorum?: string[];
}

interface Decision {
  kind: 'address' | 'switch' | 'length' | 'other';
  candidates: number;
  pick: number;
}

export interface Draft {
  guess: Guess;
  decisions: Decision[];
  args: Record<string, Argument>;
  call: Call;
}

const SIZES = { vec: [1, 2, 0, 3], map: [1, 2, 0], option: [1, 0], untyped: [0, 1, 2, 3] };
const MAX_SWITCHES = 8;
const MAX_LEADS = 4;

export class Guesser {
  /** The guesses that met a refusal of a new kind, the latest first. */
  private leads: Draft[] = [];
  private readonly refusals = new Set<string>();
  private readonly random = new Random(1);
  /** The refusal that came after the most work. */
  furthest?: { draft: Draft; refusal: Refused; depth: number };
  /** The last call that was refused for want of another contract, or of one of its functions. */
  lacking?: { scene: Scene; call: Call; refusal: Refused };
  /** How many calls have been tried in all. */
  spent = 0;

  constructor(
    readonly declared: Signature,
    private readonly lexicon: Lexicon,
  ) {}

  /** The accepted calls among so many, as they are found. */
  async *search(scene: Scene, budget: number): AsyncGenerator<{ call: Call; switched: Call[] }> {
    const knowledge = await this.knowledgeOf(scene);
    const { alice, insiders } = scene.cast;
    const planned = [
      ...[alice, ...insiders].map((actor): Guess => ({ actor, picks: [] })),
      ...(this.declared.args.some(listsAddresses) ? quorumsIn(scene) : []).map((quorum): Guess => ({
        actor: scene.cast.admin,
        picks: [],
        quorum,
      })),
      ...this.leads.slice(0, MAX_LEADS).map(({ guess }) => guess),
      ...[1, 2].map((rank): Guess => ({ actor: alice, picks: [], rank })),
    ];
    const tried = new Set<string>();
    let last: Draft | undefined;
    for (let draws = 0; tried.size < budget && draws < 3 * budget; draws++) {
      const lead = this.random.percent(60)
        ? this.leads[0]
        : this.leads[this.random.between(0, this.leads.length)];
      const from = lead ?? last;
      const guess = planned.shift() ?? (from && this.mutated(from, scene));
      const draft = guess && this.draft(guess, knowledge);
      if (!draft || tried.has(idOfCall(draft.call))) continue;
      tried.add(idOfCall(draft.call));
      this.spent += 1;
      last = draft;
      const { result, dependencies } = await scene.probe(draft.call);
      if (result.kind === 'returned') {
        // The search goes on only if it changed nothing, and then one like it may, unless it names nothing.
        if (!isForNothing(draft.call)) this.leads.unshift(draft);
        yield { call: draft.call, switched: this.switched(draft, knowledge) };
        continue;
      }
      const missing = [...dependencies].flatMap(([key, entry]) => (entry === undefined ? key : []));
      this.lexicon.learnMissing(scene, missing, draft.call);
      if (
        lacksCollaborator(result) &&
        result.innerCalls.length >= (this.lacking?.refusal.innerCalls.length ?? 0)
      )
        this.lacking = { scene, call: draft.call, refusal: result };
      this.note(draft, result, 2 * dependencies.size - missing.length + result.innerCalls.length);
    }
  }

  private note(draft: Draft, refusal: Refused, depth: number): void {
    const kind = `${refusal.error.type} ${refusal.error.code} ${depth}`;
    if (this.refusals.has(kind)) return;
    this.refusals.add(kind);
    const isFurthest = depth >= (this.furthest?.depth ?? 0);
    this.leads = isFurthest ? [draft, ...this.leads] : [...this.leads, draft];
    // A call for nothing is refused early, wherever a sound one would be.
    const isWorse = depth === this.furthest?.depth && numbersIn(draft.call).includes(0n);
    if (isFurthest && !isWorse) this.furthest = { draft, refusal, depth };
  }

  private async knowledgeOf({ cast, world }: Scene): Promise<Knowledge> {
    return {
      cast,
      lexicon: this.lexicon,
      clock: await world.ledger.clock(),
      known: world.collaborators,
    };
  }

  private mutated({ guess, decisions }: Draft, { cast }: Scene): Guess {
    const { random } = this;
    const picks = decisions.map(({ pick }) => pick);
    const open = [...decisions.entries()].filter(([, { candidates }]) => candidates > 1);
    const actor = random.percent(15) ? random.pick([cast.alice, ...cast.insiders]) : guess.actor;
    const { quorum } = guess;
    if (open.length === 0) return { actor, picks, quorum };
    // The likelier candidates come first.
    const rank = (count: number): number =>
      Math.min(random.between(0, count), random.between(1, count)) % count;
    do {
      const [position, { candidates, kind }] = random.pick(open);
      const pick = rank(candidates);
      const isAlike = random.percent(15);
      for (const [i, other] of open)
        if (i === position || (isAlike && other.kind === kind)) picks[i] = pick;
    } while (random.percent(30));
    return { actor, picks, quorum };
  }

  /** The same call with each flag or case in turn set otherwise. */
  private switched({ guess, decisions, call }: Draft, knowledge: Knowledge): Call[] {
    const others = decisions.flatMap(({ kind, candidates }, position) =>
      Array.from({ length: kind === 'switch' ? candidates - 1 : 0 }, (_, step) =>
        decisions.map(({ pick }, i) => pick + (i === position ? step + 1 : 0)),
      ),
    );
    // A small number may be a level, or a case that the contract declares no type for.
    const levels = call.args.flatMap((arg, i) =>
      arg.kind === 'integer' && arg.type === 'u32' && arg.value <= 2n
        ? [0, 1, 2].map((level) => ({ ...call, args: call.args.with(i, integer(level, 'u32')) }))
        : [],
    );
    const flipped = others
      .slice(0, MAX_SWITCHES)
      .flatMap((picks) => this.draft({ ...guess, picks }, knowledge)?.call ?? []);
    return distinct([call, ...flipped, ...levels]).slice(1, MAX_SWITCHES + 1);
  }

  private draft(guess: Guess, knowledge: Knowledge): Draft | undefined {
    const { contract, target } = knowledge.cast;
    const { types } = target.interface;
    const { name, args: parameters } = this.declared;
    const decisions: Decision[] = [];
    const decide = <Item>(kind: Decision['kind'], items: readonly Item[]): Item | undefined => {
      const pick = guess.picks[decisions.length] ?? (kind === 'other' ? (guess.rank ?? 0) : 0);
      decisions.push({ kind, candidates: items.length, pick });
      return items[pick % items.length];
    };
    const candidates = new Candidates(knowledge, guess.actor);
    const isUntyped = parameters.some(({ type }) => describeType(type) === 'vec<val>');
    let length: number | undefined;
    const { quorum } = guess;
    const lists = quorum
      ? parameters.filter(listsAddresses).map((list) => [list.name, quorum] as const)
      : [];
    const choices: Choices = {
      caseOf: (cases) => decide('switch', cases),
      // Lists mostly go together, and so have one length.
      size: (kind) =>
        (kind === 'vec'
          ? (length ??= decide('length', isUntyped ? SIZES.untyped : SIZES.vec))
          : decide('switch', SIZES[kind])) ?? 0,
      scalar: (parameter, type) => {
        const kind = isAddressType(type) ? 'address' : type.name === 'bool' ? 'switch' : 'other';
        return decide(kind, candidates.of(parameter, type)) ?? null;
      },
    };
    const args = generateArguments(parameters, types, choices, Object.fromEntries(lists));
    try {
      const call = {
        contract,
        name,
        args: encodeArguments(parameters, args, { types, variables: new Map() }),
      };
      return { guess, decisions, args, call };
    } catch (error) {
      if (error instanceof ArgumentError) return undefined;
      throw error;
    }
  }
}
