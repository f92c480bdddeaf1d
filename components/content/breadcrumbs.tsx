import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { StructuredData } from '@/components/ui/structured-data';
import type { NavigationEntry } from '@/lib/platform/content/pages';
import { breadcrumbList } from '@/lib/site/seo/structured-data';

interface BreadcrumbsProps {
  above: NavigationEntry[];
  current: string;
}

export function Breadcrumbs({ above, current }: BreadcrumbsProps): ReactNode {
  return (
    <nav aria-label="Breadcrumb" className="breadcrumbs">
      <ol>
        {above.map(({ label, href }) => (
          <li key={href}>
            <Link href={href}>{label}</Link>
          </li>
        ))}
        <li aria-current="page">
          <bdi className="truncate">{current}</bdi>
        </li>
      </ol>
      <StructuredData data={breadcrumbList(above, current)} />
    </nav>
  );
}
