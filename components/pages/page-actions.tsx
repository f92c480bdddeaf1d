import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { History } from '@/components/history/history';
import type { Subject } from '@/components/history/subject';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { pagePath } from '@/lib/features/pages/client';
import type {
  OpenPage,
  Published,
  Settings,
} from '@/lib/features/pages/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { routes } from '@/lib/shared/routes';
import { MoveDialog } from './move-dialog';
import { RemovalDialog } from './removal-dialog';

interface PageActionsProps {
  page: OpenPage;
  subject: Subject;
  /** Called after every try, since a refused one may have found the page changed. With a `version`, its words are as they were. */
  onChange: (version?: string) => Promise<unknown>;
}

/** What is done to the page as it stands, apart from its words. */
export function PageActions({
  page,
  subject,
  onChange,
}: PageActionsProps): ReactNode {
  const router = useRouter();
  const [asking, setAsking] = useState<'Move' | 'Hide' | 'Delete'>();
  const [news, setNews] = useState<string>();
  const close = (): void => setAsking(undefined);
  const path = pagePath(page.name);

  async function change(
    settings: Omit<Settings, 'basedOn'>,
    done: string,
  ): Promise<void> {
    setNews(undefined);
    let saved: Published | undefined;
    try {
      saved = await callApi<Published>('PATCH', path, {
        ...settings,
        basedOn: page.version,
      });
      setNews(done);
    } finally {
      await onChange(saved?.body === page.body ? saved.version : undefined);
    }
  }

  async function remove(): Promise<void> {
    await callApi('DELETE', `${path}?basedOn=${page.version}`).catch(
      async (error: unknown) => {
        await onChange();
        throw error;
      },
    );
    router.replace(`${routes.pages}?deleted=${page.name}`);
    router.refresh();
  }

  return (
    <div className="mt-4 flex flex-col gap-4 border-t border-line pt-6">
      {news && <News tone="success">{news}</News>}
      <ButtonRow>
        <History {...subject} hasOriginal={page.hasOriginal} />
        {page.hidden && (
          <ActionButton
            action={() =>
              change({ hidden: false }, 'Visitors can read the page again.')
            }
          >
            Show the page
          </ActionButton>
        )}
        {!page.fixed && (
          <>
            {!page.hidden && (
              <Button look="secondary" onClick={() => setAsking('Hide')}>
                Hide
              </Button>
            )}
            <Button look="secondary" onClick={() => setAsking('Move')}>
              Change the address
            </Button>
            <Button look="secondary" onClick={() => setAsking('Delete')}>
              Delete
            </Button>
          </>
        )}
      </ButtonRow>
      {page.fixed && (
        <p className="text-base text-muted">
          The site needs this page, so it cannot be moved, hidden or deleted.
        </p>
      )}
      {asking === 'Move' && (
        <MoveDialog
          page={page}
          move={(to) => change({ path: to }, `The page is now at ${to}`)}
          onClose={close}
        />
      )}
      {asking && asking !== 'Move' && (
        <RemovalDialog
          page={page}
          verb={asking}
          onConfirm={
            asking === 'Delete'
              ? remove
              : () =>
                  change({ hidden: true }, 'The page is hidden.').then(close)
          }
          onClose={close}
        />
      )}
    </div>
  );
}
