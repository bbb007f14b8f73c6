import type { Catalog } from '../bundle.js';
import type { WrittenFailure } from '../documents/failure.js';
import { error, type Problems } from '../problem.js';
import { references } from './references.js';
import { listed, unique } from './uniqueness.js';

function methodsResolve({ methods }: WrittenFailure, catalog: Catalog): Problems {
  return references(catalog, 'methods', methods, ['methods']);
}

function* policyAgreesWithCodes({ error_codes: codes }: WrittenFailure): Problems {
  const { policy = 'any', allowed = [] } = codes ?? {};
  const path = ['error_codes', 'allowed'];
  yield* unique('code', listed(allowed.map(String), path));
  if (policy === 'any' && allowed.length > 0) {
    const message = 'this policy accepts any error, so the listed codes would be ignored';
    yield error('error-code-policy', path, message, 'Remove them, or use allow_list or exact');
  } else if (policy === 'allow_list' && allowed.length === 0) {
    const message = 'this policy needs at least one code in "allowed"';
    yield error('error-code-policy', path, message, 'List them, or use the policy any');
  } else if (policy === 'exact' && allowed.length !== 1) {
    const message = `this policy needs exactly one code in "allowed", but has ${allowed.length}`;
    yield error('error-code-policy', path, message, 'For several, use the policy allow_list');
  }
}

export const FAILURE_RULES: ((failure: WrittenFailure, catalog: Catalog) => Problems)[] = [
  methodsResolve,
  policyAgreesWithCodes,
];
