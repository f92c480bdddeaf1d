import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import type { Words } from '@/lib/features/announcements/schema';

const Prose = lazyPart(() => import('@/components/library/cited-prose'));

export function Preview({
  title,
  content,
  markdown,
  onClose,
}: Words & { onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Preview: ${title}`} width="wide" onClose={onClose}>
      <div className="mx-auto max-w-2xl">
        <Prose fallback={<Loading />} content={content} markdown={markdown} />
      </div>
    </Dialog>
  );
}
