import type { Evidence } from './evidence.js';

export const HOW_TO_MIGRATE = '`upgrade: { migrate: … }` in estamora.yaml says how to call it';

/** Where the search had to make up a migration's arguments, and so may itself be the cause of a difference. */
export class Guesses {
  constructor(
    /** By the family of a key, the function that stored a guess there. */
    private readonly stored: ReadonlyMap<string, string>,
    /** One that takes values, and accepted none of ours. */
    private readonly unreached?: string,
  ) {}

  doubtAbout({ consulted }: Evidence): string | undefined {
    if (this.unreached !== undefined)
      return `${this.unreached} may mend this, and accepted no arguments that were tried; ${HOW_TO_MIGRATE}`;
    const [name] = [...consulted].flatMap((family) => this.stored.get(family) ?? []);
    return (
      name && `this may follow from arguments that were guessed for ${name}; ${HOW_TO_MIGRATE}`
    );
  }
}
