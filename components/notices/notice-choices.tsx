'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import type { ChoiceChange, ShownChoices } from '@/lib/platform/notices/schema';
import { useChoices } from '@/lib/site/notices/use-choices';
import { KindChoices } from './kind-choices';
import { PushSwitch } from './push-switch';

const IN_SIGHT = 'sticky bottom-[calc(var(--bottom-bar)+1rem)] mt-6';

function Choices({
  choices,
  choose,
}: {
  choices: ShownChoices;
  choose: (change: ChoiceChange) => void;
}): ReactNode {
  return (
    <Section title="What we send">
      <p className="wrap-anywhere">
        {choices.email
          ? `Emails go to ${choices.email}. What you have already read on the site is not sent.`
          : 'The site cannot email you at present. Your choices are kept for when it can.'}
      </p>
      <Checkbox
        label="Send me the weekly letter"
        hint="The week’s services and news, in one email."
        checked={choices.weekly}
        onChange={({ target }) => choose({ weekly: target.checked })}
      />
      <Checkbox
        label="Be discreet"
        hint="Subjects, senders’ names and pushes say nothing of the church or the message. Your device may still show the site’s address."
        checked={choices.discreet}
        onChange={({ target }) => choose({ discreet: target.checked })}
      />
      <KindChoices choices={choices} choose={choose} />
    </Section>
  );
}

export function NoticeChoices(): ReactNode {
  const { stored, withWaiting, choose, outcome } = useChoices();
  return (
    <Loaded from={stored}>
      {(choices) => (
        <>
          {choices.pushKey && (
            <PushSwitch
              pushKey={choices.pushKey}
              devices={choices.devices}
              onChange={() => stored.mutate()}
            />
          )}
          <Choices choices={withWaiting(choices)} choose={choose} />
          {typeof outcome === 'string' && (
            <Notice
              tone={outcome === 'saved' ? 'success' : 'info'}
              className={IN_SIGHT}
            >
              {outcome === 'saved' ? 'Your choice is saved.' : 'Saving...'}
            </Notice>
          )}
          {outcome instanceof Error && (
            <Notice tone="error" className={IN_SIGHT}>
              Your choice may not be saved. {outcome.message}
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}
