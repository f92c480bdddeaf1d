/** A short name for these values, which is safe as a key and the same in a browser and on a server. */
export async function digest(...values: unknown[]): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(values));
  const hash = await crypto.subtle.digest('SHA-256', bytes);
  return Array.from(new Uint8Array(hash, 0, 10), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}
