import type { DocumentRoot, Id, Name, Prose, Tier } from './scalars.js';
/** @discriminator kind */
export type AuthorizingActor = {
    kind: 'invoker';
} | {
    kind: 'none';
} | {
    kind: 'argument';
    argument: Name;
    on_behalf_of?: boolean;
};
/** @discriminator kind */
export type AuthorizationResponse = {
    kind: 'succeed';
} | {
    kind: 'fail';
    failure: Id;
};
export interface AuthorizationRule {
    id: Id;
    tier?: Tier;
    summary: Prose;
    description?: Prose;
    /** @minItems 1 */
    methods: Id[];
    actor: AuthorizingActor;
    /** The arguments that the actor's signature covers. Signing all of them always satisfies it. */
    coverage: {
        mode: 'exact' | 'at_least' | 'at_most';
        arguments: Name[];
        tier?: Tier;
    };
    /** The tier at which it is a failure to ask anyone else as well. By default the rule's. */
    other_signers_tier?: Tier;
    /** The tier at which it is a failure to ask only in a call to another contract. By default none. */
    root_tier?: Tier;
    /** When nobody signs. */
    unauthorized: AuthorizationResponse;
    /** When somebody else signs. */
    wrong_actor: AuthorizationResponse;
    /** The host refuses a reused signature, so this holds wherever the actor is asked. */
    replay_sensitive: boolean;
    notes?: Prose[];
}
export interface AuthorizationDocument extends DocumentRoot {
    authorization_rules: AuthorizationRule[];
}
