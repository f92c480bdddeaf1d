/** What a Word file gives a post. */
export interface OpenedDocument {
  title: string;
  /** Markdown. */
  content: string;
  /** What could not be kept, in plain words. */
  notes: string[];
}
