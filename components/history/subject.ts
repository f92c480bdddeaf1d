import type { EditKey } from '@/lib/platform/content/revision';

/** A page or a file of facts, whose history is shown. */
export interface Subject {
  editKey: EditKey;
  /** A version as lines that anyone can read. */
  asText: (value: unknown) => string;
  /** Saves it anew, through the checks that any save passes. */
  onRestore: (version: { id: string; value: unknown }) => Promise<unknown>;
}

export const textOf = ({ asText }: Subject, value: unknown): string =>
  value === null ? '' : asText(value);
