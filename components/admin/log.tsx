'use client';

import type { ReactNode } from 'react';
import { LocalTime } from '@/components/ui/local-time';
import { PagedItems } from '@/components/ui/paged-items';
import type { LogLine } from '@/lib/platform/audit/server';
import { usePagedApi } from '@/lib/platform/http/use-api';

export function Log(): ReactNode {
  return (
    <PagedItems
      list={usePagedApi<LogLine>('/api/admin/log')}
      empty="Nothing has been done yet."
    >
      {(lines) => (
        <ol className="divide-y divide-line card">
          {lines.map(({ id, at, text }) => (
            <li key={id} className="px-4 py-3 wrap-anywhere">
              <p>{text}</p>
              <p className="text-base text-muted">
                <LocalTime at={at} />
              </p>
            </li>
          ))}
        </ol>
      )}
    </PagedItems>
  );
}
