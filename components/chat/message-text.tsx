import type { ComponentProps, ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { LinkedText } from '@/components/ui/linked-text';

const MentionText = lazyPart(() => import('./mention-text'));

export function MessageText(
  props: ComponentProps<typeof MentionText>,
): ReactNode {
  const { text, mentions, linked } = props;
  const typed = linked ? <LinkedText>{text}</LinkedText> : text;
  return mentions[0] ? <MentionText {...props} fallback={typed} /> : typed;
}
