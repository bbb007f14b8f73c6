import { join } from 'shlex';
import type { Subject } from '../model/result.js';
import type { Tier } from '../model/scalars.js';

/** The flags that a run was given, which a rerun needs to see the same thing. */
export interface Invocation {
  config?: string;
  corpus?: string;
  profile?: string;
  failOn?: Tier;
}

/** Quoted for a POSIX shell. With a vector, it runs that one alone. */
export function rerunCommand(subject: Subject, given: Invocation, vector: string | null): string {
  const flags = Object.entries({
    [subject.kind]: subject.name,
    // The real one may hold an API key.
    'rpc-url': subject.deployment && 'URL',
    config: given.config,
    corpus: given.corpus,
    profile: given.profile,
    'fail-on': given.failOn,
    only: vector ?? undefined,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, value]));
  return join(['estamora', 'run', ...flags]);
}
