import type { CheckedCorpus } from '../corpus/corpus.js';
import { counted } from './wording.js';

/** One line on a corpus that has no errors. */
export function describeCorpus({
  profileCount,
  vectorCount,
  diagnostics,
  digest,
}: CheckedCorpus): string {
  const counts = [
    ...(profileCount === undefined ? [] : [counted(profileCount, 'profile')]),
    counted(vectorCount, 'vector'),
    counted(diagnostics.length, 'warning'),
  ];
  return `The corpus is valid: ${counts.join(', ')}. Digest ${digest}`;
}
