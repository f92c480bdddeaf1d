/** Something for the owner to see to, and the screen on which he does it. */
export interface Chore {
  label: string;
  href: string;
}

export interface ChoreGroup {
  title: string;
  chores: Chore[];
}

export interface GettingStarted {
  /** What is still a sample. Empty once the site is his own. */
  groups: ChoreGroup[];
  /** Edits that hide a changed original, or that cannot be read. */
  warnings: Chore[];
  hasSampleContent: boolean;
}
