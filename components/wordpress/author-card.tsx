import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { RecordCard } from '@/components/ui/record-card';
import { thisSite } from '@/lib/features/wordpress/client';
import { giveAll } from '@/lib/features/wordpress/give-all';
import type { AuthorRow } from '@/lib/features/wordpress/schema';
import { useAction } from '@/lib/platform/http/use-action';
import { counted } from '@/lib/shared/text/counted';
import { MemberDialog } from './member-dialog';

type Receiver = AuthorRow['member'];

interface AuthorCardProps {
  author: AuthorRow;
  onChange: () => Promise<unknown>;
}

export function AuthorCard({ author, onChange }: AuthorCardProps): ReactNode {
  const { id, name, site, member, waiting, moreWaiting, unfinished } = author;
  const [choosing, setChoosing] = useState(false);
  const [asking, setAsking] = useState<{ to: Receiver }>();
  const [news, setNews] = useState('');

  const { run, busy, error } = useAction(async (to: Receiver) => {
    setNews('Moving the posts. Keep this page open.');
    const { given, kept } = await giveAll(thisSite, id, to?.uid ?? null, (n) =>
      setNews(`${counted(n, 'post')} moved so far. Keep this page open.`),
    ).finally(onChange);
    setNews(
      `${counted(given, 'post')} ${to ? `given to ${to.name}` : 'taken back'}.${kept > 0 ? ` ${counted(kept, 'post')} stayed with the member who has edited them.` : ''}`,
    );
  });

  return (
    <RecordCard title={name} detail={site}>
      <p>
        {member
          ? `These posts belong to ${member.name}.`
          : 'These posts show this name, and belong to no member.'}
      </p>
      {waiting.length > 0 && (
        <div>
          <p>
            These are not public. To read them, give the posts to a member, who
            may be you.
          </p>
          <ul className="mt-1 list-disc pl-6 text-base text-muted">
            {waiting.map((title, at) => (
              <li key={at}>
                <bdi>{title}</bdi>
              </li>
            ))}
            {moreWaiting && <li>and more</li>}
          </ul>
        </div>
      )}
      {error && <News tone="error">{error.message}</News>}
      {news && !error && <News tone={busy ? 'info' : 'success'}>{news}</News>}
      {unfinished && !busy && (
        <Notice action={<Button onClick={() => run(member)}>Continue</Button>}>
          Some of the posts have not been moved yet.
        </Notice>
      )}
      <ButtonRow>
        <Button look="secondary" busy={busy} onClick={() => setChoosing(true)}>
          {member ? 'Give to another member' : 'Give to a member'}
        </Button>
        {member && !busy && (
          <Button look="secondary" onClick={() => setAsking({ to: null })}>
            Take back
          </Button>
        )}
      </ButtonRow>
      {choosing && (
        <MemberDialog
          author={name}
          onChoose={({ uid, displayName }) =>
            setAsking({ to: { uid, name: displayName } })
          }
          onClose={() => setChoosing(false)}
        />
      )}
      {asking && (
        <ConfirmDialog
          // The card shows how it goes.
          onConfirm={async () => void run(asking.to)}
          onClose={() => setAsking(undefined)}
        >
          {asking.to
            ? `${asking.to.name} will be shown as the author of the posts of ${name}, and can read, edit and delete them all, even those that are not public.`
            : `The posts will show the name ${name} again, and belong to no member.`}
          {member && ` Any that ${member.name} has edited stay theirs.`}
        </ConfirmDialog>
      )}
    </RecordCard>
  );
}
