'use client';

import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import { FORMS, isFactName, mayChange } from '@/lib/features/facts/forms/all';
import { factPath } from '@/lib/features/facts/use-fact-form';
import { samplesIn } from '@/lib/features/facts/values';
import type { Edited } from '@/lib/platform/content/edits';
import type { FactName } from '@/lib/platform/content/facts';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { counted } from '@/lib/shared/text/counted';

function FactFile({ name }: { name: FactName }): ReactNode {
  const form = FORMS[name];
  const { data } = useApi<Edited>(factPath(name));
  const samples = samplesIn(form, data?.value).length;
  return (
    <RecordCard
      title={
        <Link href={form.screen ?? routes.fact(name)} className="link">
          {form.label}
        </Link>
      }
      detail={form.hint}
      badge={
        <span className="flex flex-wrap gap-2">
          {data?.originalChanged && <Badge>The original has changed</Badge>}
          {samples > 0 && (
            <Badge>{`${counted(samples, 'sample')} to confirm`}</Badge>
          )}
        </span>
      }
    />
  );
}

export function FactFiles(): ReactNode {
  const member = useMember();
  return (
    <RecordList>
      {Object.keys(FORMS)
        .filter(isFactName)
        .filter((name) => mayChange(member, FORMS[name]))
        .map((name) => (
          <FactFile key={name} name={name} />
        ))}
    </RecordList>
  );
}
