import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import type { Own, PrayerView } from '@/lib/features/prayer/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { EditDialog, NewsDialog } from './own-dialogs';

const READERS: Record<Own['readers'], string> = {
  members: 'All members can read it.',
  clergy: 'Only the clergy can read it.',
  administrators:
    'The administrators read it, until one of the clergy has an account here.',
  nobody:
    'No clergy have an account here just now, so nobody can read it. Please ask again.',
};

function prayedWords(count: number): string {
  if (count === 0) return 'Nobody has pressed “I prayed” yet.';
  return `${count === 1 ? 'One person has' : `${count} people have`} prayed for you.`;
}

interface OwnPartProps {
  prayer: PrayerView;
  own: Own;
  onChange: () => Promise<unknown>;
}

/** What only its asker sees of a request. */
export function OwnPart({ prayer, own, onChange }: OwnPartProps): ReactNode {
  const [dialog, setDialog] = useState<'news' | 'edit'>();
  const shared = { prayer, onChange, onClose: () => setDialog(undefined) };
  const address = `/api/prayers/${prayer.id}`;
  const open = own.state === 'open';
  return (
    <>
      <div className="border-t border-line pt-3 text-base">
        <p className="font-semibold">{prayedWords(own.prayed)}</p>
        <p className="text-muted">
          {open ? (
            <>
              {READERS[own.readers]} It {prayer.aloud ? 'may' : 'will not'} be
              read aloud. It lapses on{' '}
              <LocalTime at={own.lapsesAt} show="date" />.
            </>
          ) : (
            'Only you can see it now.'
          )}
        </p>
      </div>
      <ButtonRow>
        {open && (
          <Button look="secondary" onClick={() => setDialog('news')}>
            Add news
          </Button>
        )}
        <Button look="secondary" onClick={() => setDialog('edit')}>
          Edit
        </Button>
        <ActionButton
          action={() =>
            callApi('PATCH', address, { closed: open }).then(onChange)
          }
        >
          {open ? 'Close it' : 'Open it again'}
        </ActionButton>
        <ActionButton
          action={() => callApi('DELETE', address).then(onChange)}
          question="Delete this request and its news? This cannot be undone."
        >
          Delete
        </ActionButton>
      </ButtonRow>
      {dialog === 'news' && <NewsDialog {...shared} />}
      {dialog === 'edit' && <EditDialog {...shared} />}
    </>
  );
}
