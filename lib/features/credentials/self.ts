import type { Actor } from '@/lib/platform/identity/schema';
import { foldedWords } from '@/lib/shared/text/fold';

/** Leaving the account out of a record does not make it someone else's, so then the name decides. */
export function isSelf(
  actor: Actor,
  holder: string,
  holderUid: string | null,
): boolean {
  if (holderUid) return holderUid === actor.uid;
  const [shorter = [], longer = []] = [actor.displayName, holder]
    .map((name) => foldedWords(name))
    .sort((a, b) => a.length - b.length);
  // A title or a middle name may be in only one of them. One word in common is too little.
  return (
    shorter.length >= Math.min(2, longer.length || 1) &&
    shorter.every((word) => longer.includes(word))
  );
}
