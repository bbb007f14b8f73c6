const NOTICE = '… (cut: see the log)';

/** At most this many bytes of UTF-8, in whole characters. */
export function clip(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(Math.floor(maxBytes) - Buffer.byteLength(NOTICE));
  const { read } = new TextEncoder().encodeInto(text, room);
  return text.slice(0, read) + NOTICE;
}
