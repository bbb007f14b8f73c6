// Finds the migration: the calls to the new code that leave it most like the old.

import type { UpgradePath } from '../../execute/plan.js';
import type { Stored } from '../../ledger/embedded/storage.js';
import type { Call } from '../../model/call.js';
import type { ContractCall } from '../../model/config.js';
import type { Signature } from '../../model/signature.js';
import { scalarsIn, spell } from '../../model/value.js';
import { migrationCalls } from '../../setup/upgrade.js';
import { distinct, isAmount, withScalars } from '../safety/calls.js';
import { isInert, usersOf } from '../safety/cast.js';
import { movementsBetween } from '../safety/holdings.js';
import { Lexicon } from '../safety/lexicon.js';

import type { Reach } from '../safety/reach.js';
import { callsIn, changesOf, type Scene } from '../safety/scene.js';
import { changesBetween, familyOf } from './contents.js';
import { differencesAmong } from './differences.js';
import type { Evidence } from './evidence.js';
import { callsAboutTheAdmin } from './leads.js';
import {
  guessesAt,
  inventedIn,
  mayBeAMigration,
  soundsLikeAMigration,
} from './migration-guesses.js';
import type { Question } from './questions.js';
import { asWritten } from './steps.js';
import { withOldCodeBack, type Upgrader, type Versions } from './upgrader.js';

export const HOW_TO_MIGRATE = '`upgrade: { migrate: … }` in estamora.yaml says how to call it';

/** Where the search had to make up a migration's arguments, and so may itself be the cause of a difference. */
export class Guesses {
  constructor(
    /** By the family of a key, the function that stored a guess there. */
    private readonly stored: ReadonlyMap<string, string>,
    /** One that takes values, and accepted none of ours. */
    private readonly unreached?: string,
  ) {}

  doubtAbout({ consulted }: Evidence): string | undefined {
    if (this.unreached !== undefined)
      return `${this.unreached} may mend this, and accepted no arguments that were tried; ${HOW_TO_MIGRATE}`;
    const [name] = [...consulted].flatMap((family) => this.stored.get(family) ?? []);
    return (
      name && `this may follow from arguments that were guessed for ${name}; ${HOW_TO_MIGRATE}`
    );
  }
}

export interface Migration {
  upgrader: Upgrader;
  guesses: Guesses;
  /** By function, why one that is plainly meant as the migration could not be run. */
  unreached: Map<string, string>;
}

interface Trial {
  upgrader: Upgrader;
  versions: Versions;
  differences: number;
  /** By its last step. */
  changes: Stored[];
}

interface Candidate {
  declared: Signature;
  stated?: ContractCall;
}

/** `first` is the history, upgraded with no migration. */
export async function findMigration(
  reach: Reach,
  first: Versions,
  upgrader: Upgrader,
  questions: readonly Question[],
  stated?: readonly ContractCall[],
): Promise<Migration> {
  const { functions } = first.next.cast;
  const differences = await differencesAmong(questions, first.old, first.next);
  const candidates: Candidate[] =
    stated?.flatMap((step) =>
      functions
        .filter(({ name }) => name === step.call)
        .map((declared) => ({ declared, stated: step })),
    ) ??
    (await candidatesIn(
      first,
      differences.map(([question]) => question),
    ));
  const search = new Search(reach, questions, {
    upgrader,
    versions: first,
    differences: differences.length,
    changes: [],
  });
  const refused: Candidate[] = [];
  for (const candidate of candidates)
    if (!(await search.consider(candidate))) refused.push(candidate);
  // One part of a migration may need another.
  for (const candidate of search.best.upgrader === upgrader ? [] : refused)
    await search.consider(candidate);
  return { upgrader: search.best.upgrader, guesses: search.guesses(), unreached: search.unreached };
}

/** Those with a migration's name first. */
async function candidatesIn(first: Versions, differing: readonly Question[]): Promise<Candidate[]> {
  const { old, next } = first;
  const isUnfinished =
    differing.length > 0 &&
    (await differencesAmong(differing, await withOldCodeBack(first), next)).length === 0;
  return next.cast.functions
    .filter(
      (declared) =>
        !isInert(next.cast, declared.name) &&
        mayBeAMigration(declared, old.cast.target, isUnfinished),
    )
    .sort((a, b) => Number(soundsLikeAMigration(b.name)) - Number(soundsLikeAMigration(a.name)))
    .map((declared) => ({ declared }));
}

class Search {
  readonly unreached = new Map<string, string>();
  private readonly takeValues = new Set<string>();
  private readonly stored = new Map<string, string>();

  constructor(
    private readonly reach: Reach,
    private readonly questions: readonly Question[],
    public best: Trial,
  ) {}

  guesses(): Guesses {
    return new Guesses(
      this.stored,
      [...this.unreached.keys()].find((name) => this.takeValues.has(name)),
    );
  }

  /** False where every call to it was refused. */
  async consider({ declared, stated }: Candidate): Promise<boolean> {
    const { name } = declared;
    const { upgrader, versions, differences } = this.best;
    const isNamed = stated !== undefined || soundsLikeAMigration(name);
    if (!isNamed && differences === 0) return true;
    const guesses = guessesAt(declared, upgrader.next, versions.old, stated?.args);
    const isNew = !versions.old.cast.target.interface.functions.has(name);
    let found = await this.bestOf(guesses, upgrader.path.steps);
    for (const first of typeof found === 'string' && isNamed && (isNew || differences > 0)
      ? await this.prerequisites(guesses)
      : []) {
      const other = await this.bestOf(guesses, [first, ...upgrader.path.steps]);
      if (typeof other === 'string') continue;
      found = other;
      break;
    }
    if (typeof found === 'string') {
      if (isNamed && (isNew || stated || differences > 0)) this.unreached.set(name, found);
      if (guesses.some((guess) => inventedIn(guess, stated?.args).length > 0))
        this.takeValues.add(name);
      return false;
    }
    this.unreached.delete(name);
    if (
      !stated &&
      found.differences >= differences &&
      !(isNamed && (await this.belongsToThisUpgrade(found)))
    )
      return true;
    this.best = found;
    const invented = inventedIn(found.upgrader.path.migrate.at(-1) ?? { call: name }, stated?.args);
    for (const stored of found.changes) {
      const held = [stored.key, stored.value]
        .flatMap(scalarsIn)
        .map((scalar) => ('value' in scalar ? String(scalar.value) : ''));
      if (held.some((scalar) => invented.includes(scalar))) this.stored.set(familyOf(stored), name);
    }
    return true;
  }

  /** The fewest differences, and then the most done. Gives a refusal where none is accepted. */
  private async bestOf(
    guesses: readonly ContractCall[],
    steps: UpgradePath['steps'],
  ): Promise<Trial | string> {
    const { upgrader: earlier, versions: base } = this.best;
    let best: Trial | undefined;
    let refusal: string | undefined;
    for (const guess of guesses) {
      const upgrader = earlier.along({ steps, migrate: [...earlier.path.migrate, guess] });
      const versions = await upgrader.from(base.start);
      if (typeof versions === 'string' || versions.refusal) {
        refusal ??= typeof versions === 'string' ? versions : versions.refusal?.message;
        continue;
      }
      if (callsIn(versions.steps).at(-1)?.call.name !== guess.call) continue;
      const changes = changesBetween(base.next, versions.next);
      if (best?.differences === 0 && changes.length <= best.changes.length) continue;
      const differences = await this.count(versions);
      if (!best || (differences - best.differences || best.changes.length - changes.length) < 0)
        best = { upgrader, versions, differences, changes };
    }
    return best ?? refusal ?? 'no arguments that were tried fit its types';
  }

  private async count({ old, next }: Versions): Promise<number> {
    return (await differencesAmong(this.questions, old, next)).length;
  }

  /** A function of that name may move a user's stake or a pool's funds, or be the last upgrade's. */
  private async belongsToThisUpgrade({ versions, differences }: Trial): Promise<boolean> {
    const { old, replaced, next, steps } = versions;
    const calls = callsIn(steps.slice(this.best.versions.steps.length - versions.steps.length));
    const users = usersOf(old.cast);
    const isAFeature =
      calls.some(({ signers }) => signers.some((signer) => users.includes(signer))) ||
      (await movementsBetween(replaced, next, old.cast.assets)).length > 0;
    if (isAFeature && differences > this.best.differences) return false;
    const effectOn = async (scene: Scene, call: Call): Promise<string | undefined> => {
      const played = await scene.playIfAccepted(call);
      return (
        played &&
        changesOf(played)
          .map(({ key, after }) => `${spell(key)} ${after ? spell(after) : ''}`)
          .join()
      );
    };
    for (const { call } of calls)
      if ((await effectOn(old, call)) !== (await effectOn(replaced, call))) return true;
    return false;
  }

  /** What an insider may have to do first: grant the role that the migration looks for, or throw a switch. */
  private async prerequisites(guesses: readonly ContractCall[]): Promise<ContractCall[]> {
    const { old, next, variables } = this.best.versions;
    const lexicon = new Lexicon();
    for (const call of guesses.flatMap((guess) =>
      migrationCalls(next.world, guess, variables).slice(0, 1),
    )) {
      const { dependencies } = await next.probe(call);
      lexicon.learnMissing(
        next,
        [...dependencies].flatMap(([key, entry]) => (entry === undefined ? key : [])),
        call,
      );
    }
    // A call that takes an amount or a text is a setting, and would be ours and not the team's.
    const calls = callsAboutTheAdmin(this.reach).flatMap((call) => {
      const scalars = call.args.flatMap(scalarsIn);
      if (
        scalars.some(
          (scalar) => isAmount(scalar) || scalar.kind === 'string' || scalar.kind === 'bytes',
        )
      )
        return [];
      if (!call.args.some(({ kind }) => kind === 'symbol')) return [call];
      return [...lexicon.wanted].map((value) =>
        withScalars(call, (scalar) => (scalar.kind === 'symbol' ? { ...scalar, value } : scalar)),
      );
    });
    return distinct(calls).map((call) => asWritten(call, old, next.cast.target));
  }
}
