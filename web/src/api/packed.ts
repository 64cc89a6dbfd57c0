// The API's bulk arrays are base64 of little-endian numbers, which is the order of every machine that runs a browser.

export function bytes(packed = ''): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const out = new Uint8Array(text.length);
  for (let i = 0; i < out.length; i++) out[i] = text.charCodeAt(i);
  return out;
}

export const floats = (packed?: string) => new Float32Array(bytes(packed).buffer);

export const ints = (packed?: string) => new Int32Array(bytes(packed).buffer);

/** A Series is gzip of differences. */
export async function series(packed: string): Promise<Int32Array> {
  const unzipped = new Blob([bytes(packed)]).stream().pipeThrough(new DecompressionStream('gzip'));
  const values = new Int32Array(await new Response(unzipped).arrayBuffer());
  for (let i = 1; i < values.length; i++) values[i]! += values[i - 1]!;
  return values;
}
