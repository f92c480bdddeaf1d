import type { Actor } from '@/lib/platform/identity/schema';
import type { Sequel } from '@/lib/platform/records/sequel';
import type { Target } from './kinds';

/** A thing that can be reported, as it stands now. */
export interface Subject {
  author: string;
  text: string;
  picture?: string | null;
  /** Of the post that it is, or belongs to. */
  slug?: string;
  /** The whole of it, where `text` leaves out the end. */
  whole?: string;
  /** Administrators are not told who wrote it. */
  nameless?: boolean;
  /** It is shown nowhere just now. It cannot be reported, but can be removed. */
  withdrawn?: boolean;
  /** This member may not read it. They cannot report it, nor remove it unless someone else has. */
  shut?: boolean;
  erase: (...sequels: Sequel[]) => Promise<void>;
}

export type Finder = (target: Target, actor: Actor) => Promise<Subject | null>;
