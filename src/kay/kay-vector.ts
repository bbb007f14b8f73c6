import { normalize } from './normalize.js';
import type { StateRecord } from './record.js';
import { transactionOf } from './transaction.js';
import type { Transaction } from './transaction.js';
import type { VectorJson } from './vector.js';

export interface KayVector {
  id: string;
  json: VectorJson;
  transaction: Transaction;
  /** What an extractor must give. */
  reference: StateRecord;
}

export function kayVectorOf(json: VectorJson): KayVector {
  const transaction = transactionOf(json);
  return { id: json.vector_id, json, transaction, reference: normalize(transaction) };
}
