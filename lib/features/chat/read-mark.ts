import { watchValue } from '@/lib/firebase/browser-database';

export const markPath = (uid: string): string => `chatState/${uid}/readUpTo`;

/** The time of the last message that the member has seen, on any device, or 0 for a newcomer. */
export function watchReadMark(
  uid: string,
  listener: (time: number) => void,
): () => void {
  return watchValue(markPath(uid), (value) => listener(Number(value) || 0));
}
