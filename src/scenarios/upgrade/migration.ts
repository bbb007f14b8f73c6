// Finds the migration: the calls to the new code that leave it most like the old.
import type { UpgradePath } from '../../execute/plan.js';
import type { Stored } from '../../ledger/embedded/storage.js';
import type { ContractCall } from '../../model/config.js';
import type { Signature } from '../../model/signature.js';
import { scalarsIn } from '../../model/value.js';
import { migrationCalls } from '../../setup/upgrade.js';
import { distinct, isAmount, withScalars } from '../safety/calls.js';
import { isInert } from '../safety/cast.js';
import { Lexicon } from '../safety/lexicon.js';
import type { Reach } from '../safety/reach.js';
import { callsIn } from '../safety/scene.js';
import { changesBetween, familyOf } from './contents.js';
import { differencesAmong } from './differences.js';
import { isAMigration, type Trial } from './is-a-migration.js';
import { callsAboutTheAdmin } from './leads.js';
import { Guesses } from './migration-doubt.js';
import {
  guessesAt,
  inventedIn,
  mayBeAMigration,
  soundsLikeAMigration,
} from './migration-guesses.js';
import type { Question } from './questions.js';
import { asWritten } from './steps.js';
import type { Upgrader, Versions } from './upgrader.js';

export interface Migration {
  upgrader: Upgrader;
  guesses: Guesses;
  /** By function, why one that is plainly meant as the migration could not be run. */
  unreached: Map<string, string>;
}

interface Candidate {
  declared: Signature;
  stated?: ContractCall;
}

/** `first` is the history, upgraded with no migration. */
export async function findMigration(
  reach: Reach,
  first: Versions,
  questions: readonly Question[],
  stated?: readonly ContractCall[],
): Promise<Migration> {
  const { cast } = first.next;
  const candidates: Candidate[] =
    stated?.flatMap((step) =>
      cast.functions
        .filter(({ name }) => name === step.call)
        .map((declared) => ({ declared, stated: step })),
    ) ??
    cast.functions
      .filter(
        (declared) =>
          !isInert(cast, declared.name) && mayBeAMigration(declared, first.old.cast.target),
      )
      .sort((a, b) => Number(soundsLikeAMigration(b.name)) - Number(soundsLikeAMigration(a.name)))
      .map((declared) => ({ declared }));
  const search = new Search(reach, questions, await trialOf(first, questions));
  const refused: Candidate[] = [];
  for (const candidate of candidates)
    if (!(await search.consider(candidate))) refused.push(candidate);
  // One part of a migration may need another.
  for (const candidate of search.best.versions === first ? [] : refused)
    await search.consider(candidate);
  return {
    upgrader: search.best.versions.upgrader,
    guesses: search.guesses(),
    unreached: search.unreached,
  };
}

async function trialOf(versions: Versions, questions: readonly Question[]): Promise<Trial> {
  const differences = await differencesAmong(questions, versions.old, versions.next);
  return { versions, differing: differences.map(([question]) => question) };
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
    const { versions, differing } = this.best;
    const { next, path } = versions.upgrader;
    const isNamed = stated !== undefined || soundsLikeAMigration(name);
    if (!isNamed && differing.length === 0) return true;
    const guesses = guessesAt(declared, next, versions.old, stated?.args);
    // One that both versions have, and that nothing shows a need of, may be the last upgrade's.
    const isDue =
      isNamed &&
      (stated !== undefined ||
        differing.length > 0 ||
        !versions.old.cast.target.interface.functions.has(name));
    let found = await this.bestOf(guesses, path.steps);
    for (const first of typeof found === 'string' && isDue
      ? await this.prerequisites(guesses)
      : []) {
      const other = await this.bestOf(guesses, [first, ...path.steps]);
      if (typeof other === 'string') continue;
      found = other;
      break;
    }
    if (typeof found === 'string') {
      if (isDue) this.unreached.set(name, found);
      if (guesses.some((guess) => inventedIn(guess, stated?.args).length > 0))
        this.takeValues.add(name);
      return false;
    }
    this.unreached.delete(name);
    if (stated ?? (await isAMigration(this.best, found))) this.adopt(found, { declared, stated });
    return true;
  }

  private adopt(trial: Trial, { declared: { name }, stated }: Candidate): void {
    const invented = inventedIn(
      trial.versions.upgrader.path.migrate.at(-1) ?? { call: name },
      stated?.args,
    );
    for (const stored of this.changesBy(trial.versions)) {
      const held = [stored.key, stored.value].flatMap(scalarsIn);
      if (held.some((scalar) => 'value' in scalar && invented.includes(String(scalar.value))))
        this.stored.set(familyOf(stored), name);
    }
    this.best = trial;
  }

  private changesBy({ next }: Versions): Stored[] {
    return changesBetween(this.best.versions.next, next);
  }

  /** The fewest differences, and then the most done. Gives a refusal where none is accepted. */
  private async bestOf(
    guesses: readonly ContractCall[],
    steps: UpgradePath['steps'],
  ): Promise<Trial | string> {
    const { upgrader, start } = this.best.versions;
    let best: Trial | undefined;
    let refusal: string | undefined;
    for (const guess of guesses) {
      const versions = await upgrader
        .along({ steps, migrate: [...upgrader.path.migrate, guess] })
        .from(start);
      if (typeof versions === 'string' || versions.refusal) {
        refusal ??= typeof versions === 'string' ? versions : versions.refusal?.message;
        continue;
      }
      const doesMore =
        !best || this.changesBy(versions).length > this.changesBy(best.versions).length;
      if (
        callsIn(versions.steps).at(-1)?.call.name !== guess.call ||
        (best?.differing.length === 0 && !doesMore)
      )
        continue;
      const trial = await trialOf(versions, this.questions);
      const gain = (best?.differing.length ?? Infinity) - trial.differing.length;
      if (gain > 0 || (gain === 0 && doesMore)) best = trial;
    }
    return best ?? refusal ?? 'no arguments that were tried fit its types';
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
