'use client';

import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Loaded } from '@/components/ui/states';
import { CONTENT_API, useFreshApi } from '@/lib/features/pages/client';
import type { Opened } from '@/lib/features/pages/schema';
import type { Target } from '@/lib/features/pages/use-page-form';
import { routes } from '@/lib/shared/routes';
import { PageEditor } from './page-editor';
import type { DrawPreview } from './preview-button';

const addressOf = ({ page, draft }: Target): string =>
  routes.editPage(page, draft);

function Opening(
  props: Omit<ComponentProps<typeof PageEditor>, 'opened' | 'reload'>,
): ReactNode {
  const form = useFreshApi<Opened>(`${CONTENT_API}/page-form`, {
    ...props.target,
  });
  return (
    <Loaded from={form}>
      {(opened) => (
        <PageEditor {...props} opened={opened} reload={() => form.mutate()} />
      )}
    </Loaded>
  );
}

/** After each save the form opens afresh, on the page or the draft that was saved. */
export function PageScreen({ draw }: { draw: DrawPreview }): ReactNode {
  const router = useRouter();
  const pathname = usePathname();
  const query = useSearchParams();
  const target = {
    page: query.get('page') ?? '',
    draft: query.get('draft') ?? '',
  };
  const address = addressOf(target);
  const [last, setLast] = useState({ saves: 0, address: '' });

  function onSaved(next: Target): void {
    // A slow save may end after he has gone elsewhere.
    if (
      location.pathname + location.search ===
      `${pathname}${query.size > 0 ? '?' : ''}${query}`
    )
      history.replaceState(null, '', addressOf(next));
    setLast({ saves: last.saves + 1, address: addressOf(next) });
    if (!next.draft) router.refresh();
  }

  return (
    <Opening
      key={`${last.saves}${address}`}
      target={target}
      saved={last.address === address}
      draw={draw}
      onSaved={onSaved}
    />
  );
}
