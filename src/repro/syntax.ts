// Foreign text as Rust. It stays text: only printable ASCII is written as it is.

function escaped(text: string): string {
  return Buffer.from(text)
    .toString()
    .replace(/[^ -~]/gu, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}

export function stringLiteral(text: string): string {
  return `"${escaped(text.replace(/["\\]/g, '\\$&'))}"`;
}

/** The space keeps it from being a doc comment. */
export function comment(text: string): string[] {
  const lines = escaped(text.trim().replace(/\s+/g, ' ')).match(/\S.{0,92}(?= |$)|\S+/g) ?? [];
  return lines.map((line) => `// ${line}`);
}

/** Rust's keywords, and the names that the test and its support use. */
const RESERVED =
  `_ abstract address as async await become before box break bytes chain const continue crate do dyn
  else enum extern false final fn for from_xdr gen hex if impl in left let list loop macro map match mod
  move mut next outcome override priv pub ref return right self static struct sum super support symbol text
  trait true try type typeof union unsafe unsized use val virtual wasm where while yield`.split(
    /\s+/,
  );

/** Gives each thing a variable of its own. */
export class Variables {
  private readonly taken = new Set(RESERVED);

  next(words: string): string {
    const parts = words
      .toLowerCase()
      .replaceAll("'s ", 's ')
      .match(/[a-z0-9]+/g);
    const joined = (parts ?? ['value']).filter((word) => !['the', 'an'].includes(word)).join('_');
    const stem = joined
      .slice(0, 60)
      .replace(/^(?=\d|$)/, 'n')
      .replace(/_$/, '');
    let name = stem;
    for (let count = 2; this.taken.has(name); count++) name = `${stem}_${count}`;
    this.taken.add(name);
    return name;
  }
}
