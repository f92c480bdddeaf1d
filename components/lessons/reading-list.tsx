import type { ReactNode } from 'react';
import { CitedText } from '@/components/library/cited-text';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { MemberLink } from '@/components/ui/member-link';
import type { Reading } from '@/lib/features/lessons/schema';
import { download } from '@/lib/platform/http/download';

function Source({
  reading: { kind, source, title, href },
  files,
}: {
  reading: Reading;
  files: string;
}): ReactNode {
  if (kind === 'file')
    return (
      <ButtonRow>
        <ActionButton action={() => download(`${files}/${source}`, title)}>
          <span className="min-w-0">
            Download <bdi>{title}</bdi>
          </span>
        </ActionButton>
      </ButtonRow>
    );
  return (
    <p dir="auto">
      {kind === 'link' ? 'Visit ' : 'Read '}
      {kind === 'library' ? (
        <CitedText>{title}</CitedText>
      ) : href ? (
        <MemberLink href={href}>{title}</MemberLink>
      ) : (
        title
      )}
    </p>
  );
}

export function ReadingList({
  readings,
  files,
}: {
  readings: Reading[];
  files: string;
}): ReactNode {
  if (readings.length === 0) return null;
  return (
    <section className="flex flex-col gap-3">
      <h2 className="text-2xl">Readings</h2>
      <ul className="divide-y divide-line card wrap-anywhere">
        {readings.map((reading, at) => (
          <li key={at} className="px-4 py-3">
            <Source reading={reading} files={files} />
            {reading.note && (
              <p dir="auto" className="mt-1 text-base text-muted">
                {reading.note}
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
