import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button, ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import type {
  ChoreGroup,
  GettingStarted as Checklist,
} from '@/lib/site/getting-started/schema';

function Group({ title, chores }: ChoreGroup): ReactNode {
  return (
    <details>
      <summary className="cursor-pointer px-5 py-3 hover:bg-tint">
        {title}{' '}
        <span className="text-base whitespace-nowrap text-muted">
          · {chores.length} left
        </span>
      </summary>
      <ul className="px-5 pb-3 text-base">
        {chores.map(({ label, href }) => (
          <li key={href}>
            <Link href={href} className="block py-2.5 wrap-anywhere link">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** It shrinks as the samples go, and then shows nothing. */
export function GettingStarted(): ReactNode {
  const { data, error, mutate } = useApi<Checklist>(
    '/api/admin/getting-started',
  );
  const [removed, setRemoved] = useState(false);
  if (!data)
    return (
      error && (
        <Notice
          action={
            <Button look="secondary" onClick={() => mutate()}>
              Try again
            </Button>
          }
        >
          The site could not be checked for samples.
        </Notice>
      )
    );
  const { groups, warnings, hasSampleContent } = data;

  async function removeSamples(): Promise<void> {
    await callApi('DELETE', '/api/admin/sample-content');
    await mutate();
    setRemoved(true);
  }

  return (
    <>
      {warnings.map(({ label, href }) => (
        <Notice
          key={href}
          action={
            <ButtonLink look="secondary" href={href}>
              Look at it
            </ButtonLink>
          }
        >
          {label}
        </Notice>
      ))}
      {(groups.length > 0 || hasSampleContent) && (
        <section
          aria-labelledby="getting-started"
          className="divide-y divide-line card"
        >
          <div className="px-5 py-4">
            <h2 id="getting-started" className="text-2xl">
              Getting started
            </h2>
            <p className="text-base text-muted">
              These are still samples. Put in your own, or confirm what is
              right, and each leaves this list.
            </p>
          </div>
          {groups.map((group) => (
            <Group key={group.title} {...group} />
          ))}
          {hasSampleContent && (
            <div className="px-5 py-4">
              <ButtonRow>
                <ActionButton
                  action={removeSamples}
                  question="The sample members and all the sample writing will be deleted. Whatever anyone has written or changed is kept, and so is your account."
                >
                  Remove the sample content
                </ActionButton>
              </ButtonRow>
            </div>
          )}
        </section>
      )}
      {removed && <News tone="success">The sample content was removed.</News>}
    </>
  );
}
