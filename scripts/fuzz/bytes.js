// Changes that know nothing of a format.

const EDGE_BYTES = [0x00, 0x01, 0x7f, 0x80, 0xff];
const PUNCTUATION = [
  ...'{}[]"\':,#&*!|>%@`\\\t\n\r\0\ufeff\u2028\u202e',
  ...['\r\n', '---\n', '? ', '- ', '&a ', '*a', '<<: ', '!!binary ', '%YAML 1.1\n---\n'],
  ...['\\u0000', '\\ud800', '1e999', '-0', '.5', '9'.repeat(40), 'null', '__proto__'],
];

function spliced(bytes, at, length, inserted = []) {
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + length)]);
}

/** The length stays, which a format with length prefixes is likelier to survive. */
export function overwriteByte(bytes, random) {
  const at = random.below(bytes.length);
  const flipped = bytes[at] ^ (1 << random.below(8));
  return spliced(bytes, at, 1, [random.pick([flipped, flipped, random.pick(EDGE_BYTES)])]);
}

export function changeBytes(original, random, words = PUNCTUATION) {
  return random.repeat(Buffer.from(original), (bytes) => {
    const at = random.below(bytes.length);
    const from = random.below(bytes.length);
    const length = 1 + random.below(random.pick([2, 16, 200]));
    const times = random.oneIn(20) ? random.pick([70, 3000]) : 1;
    return random.pick([
      () => overwriteByte(bytes, random),
      () => spliced(bytes, at, length),
      () => spliced(bytes, at, 0, bytes.subarray(from, from + length)),
      () => spliced(bytes, at, 0, random.pick(words).repeat(times)),
      () => spliced(bytes, at, length, random.pick(words)),
      () => bytes.subarray(0, at),
    ])();
  });
}
