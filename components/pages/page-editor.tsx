import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { OriginalChanged } from '@/components/history/original-changed';
import type { Subject } from '@/components/history/subject';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page';
import { restore } from '@/lib/features/pages/client';
import type { Opened, OpenPage } from '@/lib/features/pages/schema';
import { type Target, usePageForm } from '@/lib/features/pages/use-page-form';
import { versionInWords } from '@/lib/features/pages/wording';
import { routes } from '@/lib/shared/routes';
import { DraftCard } from './draft-card';
import { PageActions } from './page-actions';
import { PageForm } from './page-form';
import type { DrawPreview } from './preview-button';

function Published({ page }: { page: OpenPage }): ReactNode {
  if (page.hidden || page.awaitsFacts)
    return 'Saved. Visitors still cannot read it.';
  return (
    <>
      Published.{' '}
      <Link href={page.path} className="link">
        See the page
      </Link>
      .
      {!page.inAMenu && !page.hasOriginal && (
        <>
          {' '}
          It is in no menu, so you may want to{' '}
          <Link href={routes.menus} className="link">
            add it to one
          </Link>
          .
        </>
      )}
    </>
  );
}

function standingOf({ page, draft }: Opened): string | undefined {
  if (draft)
    return 'This is a draft. Visitors see none of it until you publish it.';
  if (!page) return undefined;
  if (page.awaitsFacts)
    return 'Visitors cannot read it until it is set up under Facts.';
  return page.hidden
    ? `Hidden from visitors. Its address is ${page.path}`
    : `Visitors read it at ${page.path}`;
}

interface PageEditorProps {
  target: Target;
  opened: Opened;
  /** It has been opened again after a save. */
  saved: boolean;
  draw: DrawPreview;
  reload: () => Promise<unknown>;
  onSaved: (target: Target) => void;
}

export function PageEditor({
  target,
  opened,
  saved,
  draw,
  reload,
  onSaved,
}: PageEditorProps): ReactNode {
  const router = useRouter();
  const { page, draft, otherDrafts } = opened;
  const form = usePageForm(target, opened, onSaved);

  async function changed(version?: string): Promise<void> {
    // His own move or hiding is no conflict with what he is typing.
    if (version && form.dirty && form.values.basedOn === page?.version)
      form.set({ basedOn: version });
    router.refresh();
    await reload();
  }

  const subject: Subject | null = page && {
    editKey: `pages/${page.name}`,
    asText: versionInWords,
    onRestore: ({ id }) =>
      restore(page.name, id, page.version).finally(changed),
  };

  return (
    <>
      <PageHeading
        title={page ? 'Edit the page' : 'New page'}
        lead={standingOf(opened)}
      />
      <div className="flex flex-col gap-5 wrap-anywhere">
        {saved && !form.dirty && (
          <News tone="success">
            {draft || !page ? (
              'The draft was saved.'
            ) : (
              <Published page={page} />
            )}
          </News>
        )}
        {target.draft && !draft && (
          <Notice>That draft has since been published or discarded.</Notice>
        )}
        {!target.draft && target.page && !page && (
          <Notice>
            There is no such page now. If it was deleted, you can bring it back
            from the list of pages.
          </Notice>
        )}
        {subject && page?.originalChanged && <OriginalChanged {...subject} />}
        {otherDrafts.map((each) => (
          <DraftCard key={each.id} draft={each} onChange={reload} />
        ))}
        <PageForm form={form} page={page} draw={draw} />
        {page && subject && !draft && (
          <PageActions page={page} subject={subject} onChange={changed} />
        )}
      </div>
    </>
  );
}
