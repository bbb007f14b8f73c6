// Takes a module apart and puts it together, so that a change inside a section leaves its frame whole.

const HEADER_BYTES = 8;
const CUSTOM = 0;

function readLength(bytes, start) {
  let [length, at] = [0, start];
  for (let shift = 0; ; shift += 7) {
    length |= (bytes[at] & 0x7f) << shift;
    if (bytes[at++] < 0x80) return [at, at + length];
  }
}

function leb128(value) {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

const sized = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

/** Each `{ id, name, body }`. Only a custom section has a name. */
export function splitModule(bytes) {
  const sections = [];
  for (let at = HEADER_BYTES; at < bytes.length;) {
    const id = bytes[at];
    const [start, end] = readLength(bytes, at + 1);
    const [nameStart, nameEnd] = id === CUSTOM ? readLength(bytes, start) : [start, start];
    const name = bytes.toString('utf8', nameStart, nameEnd);
    sections.push({ id, name, body: bytes.subarray(nameEnd, end) });
    at = end;
  }
  return sections;
}

export function joinModule(sections) {
  return Buffer.concat([
    Buffer.from('\0asm\x01\0\0\0'),
    ...sections.flatMap(({ id, name, body }) => [
      Buffer.of(id),
      sized(id === CUSTOM ? Buffer.concat([sized(Buffer.from(name)), body]) : body),
    ]),
  ]);
}
