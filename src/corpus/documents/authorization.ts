import type { AuthorizationResponse, Coverage } from '../../model/authorization.js';
import type { DocumentRoot, Id, Name, Prose, Tier } from '../../model/scalars.js';

/** @discriminator kind */
export type WrittenSigner =
  | { kind: 'invoker' }
  | { kind: 'none' }
  | {
      kind: 'argument';
      argument: Name;
      /** Whose authorization does as well. */
      or?: Name;
      on_behalf_of?: boolean;
    };

export interface WrittenAuthorizationRule {
  id: Id;
  tier?: Tier;
  summary: Prose;
  description?: Prose;
  /** @minItems 1 */
  methods: Id[];
  actor: WrittenSigner;
  coverage: Coverage;
  /** The tier at which it is a failure to ask anyone else as well. By default the rule's. */
  other_signers_tier?: Tier;
  /** The tier at which it is a failure to ask only in a call to another contract. By default none. */
  root_tier?: Tier;
  /** When nobody signs. */
  unauthorized: AuthorizationResponse;
  /** When somebody else signs. */
  wrong_actor: AuthorizationResponse;
  /** The host refuses a reused signature, so this holds wherever the actor is asked. */
  replay_sensitive?: boolean;
  notes?: Prose[];
}

export interface AuthorizationDocument extends DocumentRoot {
  authorization_rules: WrittenAuthorizationRule[];
}
