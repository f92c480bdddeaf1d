import type { ComponentProps, ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { CitedText } from '@/components/library/cited-text';

const MentionText = lazyPart(() => import('./mention-text'));

export function MessageText(
  props: ComponentProps<typeof MentionText>,
): ReactNode {
  const { text, mentions, linked } = props;
  const typed = linked ? <CitedText>{text}</CitedText> : text;
  return mentions[0] ? <MentionText {...props} fallback={typed} /> : typed;
}
