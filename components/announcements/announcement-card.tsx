import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Link } from '@/components/ui/link';
import { LocalTime } from '@/components/ui/local-time';
import { RecordCard } from '@/components/ui/record-card';
import { ANNOUNCEMENTS, endOfDay } from '@/lib/features/announcements/client';
import type { Managed } from '@/lib/features/announcements/schema';
import {
  AUDIENCE_NAMES,
  progressWords,
} from '@/lib/features/announcements/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { isUnderWay } from '@/lib/platform/mailings/schema';
import { BannerDay } from './banner-day';

export function AnnouncementCard({
  announcement: { id, title, href, to, at, isPost, bannerUntil, progress },
  onChange,
}: {
  announcement: Managed;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const path = `${ANNOUNCEMENTS}/${id}`;
  const change = (body: object): Promise<unknown> =>
    callApi('PATCH', path, body).then(onChange);
  const [choosing, setChoosing] = useState(false);
  const banner = useForm({
    initial: { lastDay: '' },
    save: async ({ values }) =>
      change({ bannerUntil: endOfDay(values.lastDay) }),
    onSaved: () => setChoosing(false),
  });
  const underWay = progress && isUnderWay(progress);
  return (
    <RecordCard
      title={
        <Link href={href} className="inline-block min-w-11 py-2.5 link">
          {title}
        </Link>
      }
      badge={
        underWay && <Badge>{progress.delay ? 'Waiting' : 'Sending'}</Badge>
      }
      detail={
        <>
          {isPost && 'A post · '}
          {AUDIENCE_NAMES[to]} · <LocalTime at={at} />
        </>
      }
    >
      {progress && <p>{progressWords(progress)}</p>}
      {bannerUntil && (
        <p>
          It stands as a banner until <LocalTime at={bannerUntil} />.
        </p>
      )}
      <ButtonRow>
        {underWay && (
          <ActionButton
            action={() => change({ stopped: true })}
            question="Those who have not been emailed yet will not be. It stays on the site."
          >
            Stop sending
          </ActionButton>
        )}
        {bannerUntil ? (
          <ActionButton action={() => change({ bannerUntil: null })}>
            Take down the banner
          </ActionButton>
        ) : (
          !isPost && (
            <Button look="secondary" onClick={() => setChoosing(true)}>
              Show as a banner
            </Button>
          )
        )}
        {!isPost && (
          <ActionButton
            action={() => callApi('DELETE', path).then(onChange)}
            question={`“${title}” will go from the site and from members’ notices. Emails that have gone cannot be called back.`}
          >
            Remove
          </ActionButton>
        )}
      </ButtonRow>
      {choosing && (
        <FormDialog
          title="Show as a banner"
          submit="Show it"
          form={banner}
          onClose={() => setChoosing(false)}
        >
          <BannerDay
            error={banner.faults.bannerUntil}
            {...banner.text('lastDay')}
          />
        </FormDialog>
      )}
    </RecordCard>
  );
}
