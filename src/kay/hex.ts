export function fromHex(hex: string): Uint8Array {
  return Buffer.from(hex.slice(2), 'hex');
}

export function toHex(bytes: Uint8Array): string {
  return `0x${Buffer.from(bytes).toString('hex')}`;
}

/** A slot or a value without its leading zeros, for people to read. */
export function shortWord(word: string): string {
  return word.replace(/^0x0+(?=..)/, '0x');
}
