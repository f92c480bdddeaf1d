import { recall, remember } from '@/lib/platform/browser/storage';

export interface ProseValue {
  content: string;
  /** False for plain text, in which no character is a mark. */
  markdown: boolean;
}

export const MODES = {
  editor: 'The editor',
  markdown: 'Markdown',
  plain: 'Plain text',
};

export type Mode = keyof typeof MODES;

const KEY = 'writingMode';

export function preferredMode(): Mode {
  const mode = recall(KEY);
  return mode === 'markdown' || mode === 'plain' ? mode : 'editor';
}

export function preferMode(mode: Mode): void {
  remember(KEY, mode === 'editor' ? null : mode);
}
