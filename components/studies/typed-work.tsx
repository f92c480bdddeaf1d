import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loaded, Loading } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import type { Written } from '@/lib/platform/prose/draw';
import { counted } from '@/lib/shared/text/counted';

const CitedProse = lazyPart(() => import('@/components/library/cited-prose'));

export function TypedWork({
  path,
  title,
  words,
}: {
  path: string;
  title: string;
  words: number;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const work = useApi<Written>(open ? path : null);
  return (
    <ButtonRow>
      <Button look="secondary" onClick={() => setOpen(true)}>
        Read it ({counted(words, 'word')})
      </Button>
      {open && (
        <Dialog title={title} width="wide" onClose={() => setOpen(false)}>
          <div className="mx-auto max-w-2xl">
            <Loaded from={work}>
              {(written) => <CitedProse fallback={<Loading />} {...written} />}
            </Loaded>
          </div>
        </Dialog>
      )}
    </ButtonRow>
  );
}
