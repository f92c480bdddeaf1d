import { createContext, use } from 'react';
import type { Field, Path } from '@/lib/features/facts/field';
import type { InfoPage } from '@/lib/platform/content/pages';

export type PageChoice = Pick<InfoPage, 'path' | 'title' | 'formerPaths'>;

/** What every control of one form shares. */
interface Editing {
  stored: unknown;
  /** New each time that the form is saved or discarded. */
  draft: string;
  pages: PageChoice[];
  /** By path. */
  faults: Record<string, string>;
  /** The entries along this path are open. */
  open: Path;
  /** Opens that path, and puts the focus on the element that `marked` gave this name. */
  goTo: (open: Path, name?: string) => void;
  /** Entries have changed places, so the faults' paths no longer hold. */
  onRearranged: () => void;
  /** While a file is on its way, its entry must stay open and where it is. */
  uploading: boolean;
  /** Returns a way to say that it has ended. */
  beginUpload: () => () => void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('A fact’s control must lie within its form.');
  return editing;
}

export interface ControlProps<Kind extends Field = Field> {
  field: Kind;
  path: Path;
  value: unknown;
  onChange: (value: unknown) => void;
}

export const marked = (path: Path): { 'data-field': string } => ({
  'data-field': path.join('.'),
});

/** The first fault at this path, or within it. */
export function faultIn(
  faults: Record<string, string>,
  path: Path,
): string | undefined {
  const start = `${path.join('.')}.`;
  return Object.entries(faults).find(([at]) => `${at}.`.startsWith(start))?.[1];
}
