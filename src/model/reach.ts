const MAX_ID_LENGTH = 96;

/** The rule whose waiver accepts that a function could not be reached, or stands in others' way. */
export function reachRule(name: string): string {
  return (
    `reaches ${name}`
      .slice(0, MAX_ID_LENGTH)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? ''
  );
}
