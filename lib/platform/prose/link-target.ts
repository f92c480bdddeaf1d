import { mailLink, webAddress } from '@/lib/shared/text/web-address';

const EMAIL = /^[^\s@:/]+@[^\s@:/.]+(\.[^\s@:/.]+)+$/;

/** Where a link that someone wrote leads, or null if it is not safe to follow. */
export function linkTarget(typed: string): string | null {
  if (/\p{Cc}/u.test(typed)) return null;
  if (/^(mailto:|tel:|\/(?![/\\]))/i.test(typed)) return typed;
  return EMAIL.test(typed) ? mailLink(typed) : webAddress(typed);
}
