import { error } from '../../corpus/problem.js';
import type { Problem } from '../../corpus/problem.js';
import type { KayVector } from '../kay-vector.js';
import { recordFromJson } from '../record.js';
import { encodeRecord } from '../ssz.js';
import type { Manifest } from '../vector.js';

/** A vector that is there but unusable maps to undefined: it has an error of its own. */
export function* manifestProblems(
  { vector_targets: targets }: Manifest,
  vectors: ReadonlyMap<string, KayVector | undefined>,
): Generator<Problem> {
  const seen = new Set<string>();
  for (const [index, target] of targets.entries()) {
    const { vector_id: id, serialized_length: length, expected_root_hash: stated } = target;
    const at = (key: string): (string | number)[] => ['vector_targets', index, key];
    if (seen.has(id)) yield error('duplicate-id', at('vector_id'), `${id} is listed twice`);
    seen.add(id);
    if (!vectors.has(id)) {
      const fix = 'Add the vector, or remove the entry';
      yield error('manifest-vector', at('vector_id'), `there is no vector ${id}`, fix);
    }
    const vector = vectors.get(id);
    if (vector === undefined) continue;
    const { bytes, root } = encodeRecord(recordFromJson(vector.json.expected_normalized_ssr));
    if (length !== bytes.length) {
      const message = `the record of ${id} has ${bytes.length} bytes, not ${String(length)}`;
      yield error('manifest-length', at('serialized_length'), message);
    }
    if (stated.toLowerCase() !== root) {
      const message = `the record of ${id} has the root ${root}, not ${stated}`;
      yield error('manifest-root', at('expected_root_hash'), message);
    }
  }
}
