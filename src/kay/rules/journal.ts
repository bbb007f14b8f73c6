import { isDeepStrictEqual } from 'node:util';

import { atKey, error, warning } from '../../corpus/problem.js';
import type { Problem } from '../../corpus/problem.js';
import type { KayVector } from '../kay-vector.js';
import { normalize } from '../normalize.js';
import { ACTION_FIELDS, eventOf, isBeforeCancun } from '../transaction.js';
import type { EventJson } from '../vector.js';

const JOURNAL = 'journal_mutation_sequence';
const ALL_FIELDS = [...new Set(Object.values(ACTION_FIELDS).flat())];

export function* journalProblems(vector: KayVector): Generator<Problem> {
  const { fork_identifier: fork, [JOURNAL]: events } = vector.json;
  for (const [index, event] of events.entries()) {
    const action = event.journal_action;
    for (const field of ALL_FIELDS) {
      if (!(field in event) || ACTION_FIELDS[action].includes(field)) continue;
      const message = `${action} has no field ${field}, so it is ignored`;
      yield atKey(warning('unused-field', [JOURNAL, index, field], message));
    }
    if (action === 'TRANSIENT_MUTATION' && isBeforeCancun(fork)) {
      const message = `${fork} has no transient storage, so this write is ignored`;
      yield warning('transient-before-cancun', [JOURNAL, index, 'journal_action'], message);
    }
  }
  yield* stepProblems(vector, events);
}

function stepProblems({ transaction, reference }: KayVector, events: EventJson[]): Problem[] {
  const index = events.findIndex(({ step }, at) => step <= (events[at - 1]?.step ?? -Infinity));
  if (index < 0) return [];
  const byStep = events.toSorted((a, b) => Number(a.step > b.step) - Number(a.step < b.step));
  const path = [JOURNAL, index, 'step'];
  const message = `step ${String(events[index]?.step)} follows step ${String(events[index - 1]?.step)}`;
  const fix = 'Number the steps in the order of the list, which is the order that counts';
  return isDeepStrictEqual(normalize({ ...transaction, journal: byStep.map(eventOf) }), reference)
    ? [warning('step-order', path, message, fix)]
    : [error('step-order', path, `${message}, and the steps' order gives another record`, fix)];
}
