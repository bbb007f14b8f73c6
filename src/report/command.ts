import { basename } from 'node:path';
import { join } from 'shlex';
import { SAFETY } from '../corpus/find-profile.js';
import type { Corpus } from '../corpus/corpus.js';
import type { Diagnostic } from '../corpus/diagnostic.js';
import type { Run, Subject, Timing } from '../model/result.js';
import type { Tier } from '../model/scalars.js';
import type { Places } from './places.js';
import type { Report } from './report.js';

/** The flags that a run was given, which a rerun needs to see the same thing. */
export interface Invocation {
  config?: string;
  corpus?: string;
  profile?: string;
  failOn?: Tier;
  /** Prints each finding's trace, and traces what was undecided or not reached. */
  trace?: boolean;
  /** The command that a KAY run was given. Leave it out where it may hold a secret. */
  extractor?: string;
  /** A folder that the reader does not have. A wasm in it is shown by its name alone. */
  temporaryFolder?: string;
}

/** What a format needs, beyond the report, to point at files. */
export interface Context extends Invocation {
  /** The repository's root. By default, the working folder. */
  root?: string;
  /** Shared, it keeps several documents from each looking for the Rust source. */
  places?: Places;
  /** The corpus as it was loaded, which knows where each vector is. */
  loadedCorpus?: Pick<Corpus, 'locateVector'>;
  /** The corpus's warnings, or the errors that aborted the run. */
  diagnostics?: readonly Diagnostic[];
  /** Where a report has a corpus of its own, and how long it took. */
  runs?: readonly { report: Report; corpus?: Pick<Corpus, 'locateVector'>; timing?: Timing }[];
}

function targetOf({ kind, name, deployment }: Subject, given: Invocation, old?: Subject): string[] {
  const { corpus, extractor = 'COMMAND', temporaryFolder } = given;
  if (kind === 'extractor')
    return ['kay', 'run', ...(corpus === undefined ? [] : [corpus]), '--extractor', extractor];
  const shown = (path: string): string =>
    temporaryFolder !== undefined && path.startsWith(temporaryFolder) ? basename(path) : path;
  return [
    'run',
    ...flagsOf({
      [kind]: shown(name),
      'upgrade-from': old && shown(old.name),
      // The real one may hold an API key.
      'rpc-url': (deployment ?? old?.deployment) && 'URL',
      config: given.config,
      corpus,
      profile: given.profile,
    }),
  ];
}

function flagsOf(values: Record<string, string | undefined>): string[] {
  return Object.entries(values).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, value],
  );
}

/** Quoted for a POSIX shell. With a vector of the corpus, it runs that one alone. */
export function rerunCommand(
  {
    subject,
    upgrade,
    explore,
    profile,
  }: Pick<Run, 'subject' | 'upgrade' | 'explore'> & Partial<Pick<Run, 'profile'>>,
  given: Invocation,
  vector: string | null,
): string {
  const narrowing =
    vector !== null && explore?.found.includes(vector)
      ? { explore: String(explore.calls), seed: String(explore.seed) }
      : { only: vector ?? undefined };
  return join([
    'estamora',
    // A glob gives that profile to a contract which would not get it if it were named outright.
    ...targetOf(
      subject,
      profile?.id === SAFETY ? { ...given, profile: SAFETY } : given,
      upgrade?.from,
    ),
    ...flagsOf({ 'fail-on': given.failOn, ...narrowing }),
  ]);
}
