import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/field';
import { News } from '@/components/ui/news';
import { Section } from '@/components/ui/page';
import { Failed, Loading } from '@/components/ui/states';
import { BOUNDARIES } from '@/lib/features/conversations/client';
import type { Boundaries } from '@/lib/features/conversations/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useAction } from '@/lib/platform/http/use-action';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { BlockButton } from './block-button';

function Choices(): ReactNode {
  const { data, error, mutate } = useApi<Boundaries>(BOUNDARIES);
  const [asked, setAsked] = useState<boolean>();
  const [news, setNews] = useState('');
  const saving = useAction(async (onlyClergy: boolean) => {
    setAsked(onlyClergy);
    setNews('');
    await callApi('PUT', BOUNDARIES, { onlyClergy });
    await mutate((stored) => stored && { ...stored, onlyClergy });
    setNews('Your choice is in force.');
  });
  if (!data)
    return error ? (
      <Failed message={error.message} onRetry={mutate} />
    ) : (
      <Loading />
    );
  return (
    <>
      <Checkbox
        label="Accept new conversations only from clergy and staff"
        hint="Those that you already have go on, and you can still begin one with anyone."
        checked={saving.busy ? asked : data.onlyClergy}
        onChange={({ target }) => saving.busy || saving.run(target.checked)}
      />
      {data.blocked.length > 0 && (
        <>
          <h3 className="text-xl">People you have blocked</h3>
          <ul className="flex flex-col gap-3">
            {data.blocked.map(({ uid, displayName }) => (
              <li key={uid} className="flex flex-wrap items-center gap-3">
                <bdi className="min-w-0 flex-1 wrap-anywhere">
                  {displayName}
                </bdi>
                <BlockButton
                  blocked
                  uid={uid}
                  name={displayName}
                  onDone={async () => {
                    await mutate();
                    setNews(`${displayName} is no longer blocked.`);
                  }}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      {saving.error && <News tone="error">{saving.error.message}</News>}
      {news && (
        <News key={news} tone="success">
          {news}
        </News>
      )}
    </>
  );
}

export function ConversationChoices(): ReactNode {
  return (
    useMember().status === 'active' && (
      <Section title="Private conversations">
        <Choices />
      </Section>
    )
  );
}
