import { figureUrl } from '@/lib/platform/prose/figure';

interface Waiting {
  file: File;
  /** Set once it has been uploaded. Undo and Paste can still bring its stand-in back. */
  url?: string;
}

/** By the `blob:` address that stands in for each picture until it has been uploaded. */
const waiting = new Map<string, Waiting>();

export const isWaiting = (url: string): boolean => waiting.has(url);

export const waitingAt = (url: string): Waiting | undefined => waiting.get(url);

export function standInFor(file: File): string {
  const url = URL.createObjectURL(file);
  waiting.set(url, { file });
  return url;
}

export function noteUploaded(
  standIn: string,
  picture: Parameters<typeof figureUrl>[0],
): void {
  const entry = waiting.get(standIn);
  if (entry) entry.url = figureUrl(picture);
}

/** A stand-in for a picture that came within pasted HTML. Null for any other address, which is never fetched. */
export function standInForEmbedded(src: string): string | null {
  const [head, type] = /^data:(image\/[\w.+-]+);base64,/i.exec(src) ?? [];
  if (!head) return null;
  try {
    const bytes = Uint8Array.from(atob(src.slice(head.length)), (byte) =>
      byte.charCodeAt(0),
    );
    return standInFor(new File([bytes], 'picture', { type }));
  } catch {
    return null;
  }
}
