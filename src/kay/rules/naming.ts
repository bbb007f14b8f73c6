import { basename } from 'node:path';

import { error } from '../../corpus/problem.js';
import type { Problem } from '../../corpus/problem.js';
import { quote } from '../../model/wording.js';
import type { KayCategory, VectorJson } from '../vector.js';

const CODES: Record<KayCategory, string> = {
  Storage: 'ST',
  Rollback: 'RB',
  Lifecycle: 'LC',
  Transient: 'TS',
  Ordering: 'OR',
};

export function* namingProblems(vector: VectorJson, file: string): Generator<Problem> {
  const { vector_id: id, category } = vector;
  const prefix = `KS-${CODES[category]}-`;
  if (!id.startsWith(prefix)) {
    const message = `the id ${id} does not match the category ${category}`;
    yield error('category-mismatch', ['category'], message, `Its ids start with ${prefix}`);
  }
  if (basename(file) !== `${id}.json`) {
    const message = `the id ${id} does not match the file name ${quote(basename(file))}`;
    yield error('file-name', ['vector_id'], message, `Name the file ${id}.json, or change the id`);
  }
}
