import type { NavigationEntry } from '@/lib/platform/content/pages';

/** The facts that the member's menu needs from `content/`, which stays on the server. */
export interface MenuContent {
  /** The About page's address, unless it is hidden or gone. */
  about?: string;
  chatTitle: string;
  hasLibrary: boolean;
  /** Each page's name, by its address. */
  pageNames: Record<string, string>;
  seminary: NavigationEntry[];
}
