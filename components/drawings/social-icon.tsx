import type { ReactNode } from 'react';
import type { SocialLink } from '@/lib/platform/content/community';
import { LineDrawing } from './line-drawing';

const OUTLINES: Record<SocialLink['kind'], string> = {
  group:
    'M24 10a6 6 0 1 0 .01 0M13 39c0-17 22-17 22 0ZM10 16a4 4 0 1 0 .01 0M38 16a4 4 0 1 0 .01 0M9 36H3c0-7 5-10 10-8M39 36h6c0-7-5-10-10-8',
  video: 'M9 10h30q5 0 5 5v18q0 5-5 5H9q-5 0-5-5V15q0-5 5-5ZM20 17l11 7-11 7Z',
};

export function SocialIcon({ kind }: Pick<SocialLink, 'kind'>): ReactNode {
  return (
    <LineDrawing viewBox="0 0 48 48" width={44} height={44}>
      <path d={OUTLINES[kind]} />
    </LineDrawing>
  );
}
