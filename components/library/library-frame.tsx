import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import { Page, PageHeading } from '@/components/ui/page';
import type { LibraryText } from '@/lib/platform/library/records';
import { libraryPath } from '@/lib/shared/citations/span';
import { routes } from '@/lib/shared/routes';

interface LibraryFrameProps {
  text: LibraryText;
  /** Left out on the title page. */
  citation?: string;
  children: ReactNode;
}

export function LibraryFrame({
  text,
  citation,
  children,
}: LibraryFrameProps): ReactNode {
  const title = <bdi>{text.title}</bdi>;
  return (
    <Page width="text">
      <nav
        aria-label="Breadcrumb"
        className="breadcrumbs -mt-4 mb-3 text-base print:hidden"
      >
        <ol>
          <li>
            <Link href={routes.library}>Library</Link>
          </li>
          {citation && (
            <li>
              <Link href={libraryPath(text.id)}>Contents</Link>
            </li>
          )}
        </ol>
      </nav>
      <PageHeading
        title={citation ? <bdi>{citation}</bdi> : title}
        lead={citation && title}
      >
        {text.membersOnly && <Badge>For members</Badge>}
      </PageHeading>
      <div className="flex flex-col gap-8 print:block print:space-y-6">
        {children}
      </div>
    </Page>
  );
}
