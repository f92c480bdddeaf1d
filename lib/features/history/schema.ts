import type { Revision } from '@/lib/platform/content/revision';

/** Stands for what `content/` holds, wherever a revision's id may. */
export const ORIGINAL = 'original';

/** Likewise for what the site has now. Restoring it says that it is to stand over a changed original. */
export const PRESENT = 'present';

export interface HistoryLine extends Pick<Revision, 'id' | 'action' | 'at'> {
  /** The name of who made it. */
  by: string;
  /** It is what the site has now. */
  present: boolean;
}

/** Each is null where there was no such thing, or it can no longer be read. */
export interface Version {
  /** What restoring it brings back. For a deletion, that is what was deleted. */
  value: unknown;
  /** What it replaced. */
  before: unknown;
  now: unknown;
}
