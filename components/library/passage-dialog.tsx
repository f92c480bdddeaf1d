import { type ReactNode, useEffect } from 'react';
import useSWR from 'swr';
import { ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { Failed, Loading } from '@/components/ui/states';
import { askAs, readerIn } from '@/lib/features/library/client';
import type { Reading } from '@/lib/features/library/schema';
import { useSession } from '@/lib/platform/identity/use-session';
import type { AppError } from '@/lib/shared/errors';
import { Credit } from './credit';
import { PassageList } from './passage-list';

interface PassageDialogProps {
  /** The citation that was pressed. */
  link: HTMLAnchorElement;
  onClose: () => void;
}

export default function PassageDialog({
  link,
  onClose,
}: PassageDialogProps): ReactNode {
  const reader = readerIn(useSession());
  const { data, error, mutate } = useSWR<Reading, AppError>(
    reader !== undefined && [`/api${link.pathname}`, reader],
    askAs<Reading>,
    { shouldRetryOnError: false },
  );
  // It would otherwise stay over the page that Back leads to.
  useEffect(() => {
    addEventListener('popstate', onClose);
    return () => removeEventListener('popstate', onClose);
  }, [onClose]);

  const isRefused = error && !['unavailable', 'internal'].includes(error.code);
  return (
    <Dialog title={link.textContent} onClose={onClose}>
      <div className="flex flex-col gap-5">
        {isRefused ? (
          <Notice>{error.message}</Notice>
        ) : data ? (
          <>
            <PassageList
              text={{ chapters: data.text.chapters }}
              passages={data.passages}
              heading="h3"
            />
            {data.cutShort && <Notice>The rest is in the library.</Notice>}
            <div>
              <p
                dir="auto"
                className="text-base wrap-anywhere text-muted italic"
              >
                {data.text.title}
              </p>
              <Credit text={data.text} />
            </div>
          </>
        ) : error ? (
          <Failed message={error.message} onRetry={mutate} />
        ) : (
          <Loading />
        )}
        {error?.code !== 'not-found' && (
          <ButtonLink
            look="secondary"
            href={link.pathname}
            onClick={onClose}
            className="self-start"
          >
            Open in the library
          </ButtonLink>
        )}
      </div>
    </Dialog>
  );
}
