import type { Id, Name, Prose, Tier } from './scalars.js';
export type AuthorizingActor = {
    kind: 'invoker';
} | {
    kind: 'none';
} | {
    kind: 'argument';
    argument: Name;
    or?: Name;
};
/** @discriminator kind */
export type AuthorizationResponse = {
    kind: 'succeed';
} | {
    kind: 'fail';
    failure: Id;
};
/** The arguments that the actor's signature covers. Signing all of them always satisfies it. */
export interface Coverage {
    mode: 'exact' | 'at_least' | 'at_most';
    arguments: Name[];
    tier?: Tier;
}
export interface AuthorizationRule {
    id: Id;
    tier: Tier;
    summary: Prose;
    methods: Id[];
    actor: AuthorizingActor;
    coverage: Coverage;
    other_signers_tier?: Tier;
    root_tier?: Tier;
    unauthorized: AuthorizationResponse;
    wrong_actor: AuthorizationResponse;
}
