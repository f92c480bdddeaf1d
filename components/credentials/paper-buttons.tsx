import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import type { Cleric } from '@/lib/features/clergy/schema';
import { download } from '@/lib/platform/http/download';

/** One's own, or that of an enrolment's student. */
export function TranscriptButton({
  enrolment,
}: {
  enrolment?: string;
}): ReactNode {
  const path = enrolment
    ? `/api/enrolments/${encodeURIComponent(enrolment)}/transcript`
    : '/api/studies/transcript';
  return (
    <ActionButton action={() => download(path, 'transcript.pdf')}>
      Download {enrolment ? 'the' : 'my'} transcript
    </ActionButton>
  );
}

/** Shown only for someone in good standing. */
export function LetterButton({
  cleric: { id, standing },
}: {
  cleric: Cleric;
}): ReactNode {
  if (standing !== 'good') return null;
  return (
    <ActionButton
      action={() =>
        download(`/api/clergy/${id}/letter`, 'letter-of-good-standing.pdf')
      }
    >
      Letter of good standing
    </ActionButton>
  );
}
