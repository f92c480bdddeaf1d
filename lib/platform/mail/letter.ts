import type { Written } from '@/lib/platform/prose/draw';

/** An `href` may be a path on this site. All else is text, and stays text. */
export type Part =
  | { heading: string }
  | { text: string }
  | { prose: Written }
  | { link: { label: string; href: string } }
  /** The one thing to do. */
  | { button: { label: string; href: string } };

/** What an email says, apart from how it looks. */
export interface Letter {
  subject: string;
  parts: Part[];
  /** Small print: why they got it, and where to change that. */
  footer?: Part[];
}
