import type { ReactNode } from 'react';
import useSWR from 'swr';
import { IphoneSteps } from '@/components/install/iphone-steps';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { Section } from '@/components/ui/page';
import { useMember } from '@/lib/platform/identity/use-session';
import {
  type PushState,
  pushState,
  turnPushOn,
} from '@/lib/site/notices/this-device';
import { turnPushOff } from '@/lib/site/session/push-owner';

const WORDS: Record<PushState, string> = {
  on: 'Push is on for this device, until you log out.',
  off: 'A push is a short message on your screen, even when the site is closed. It is off for this device.',
  denied:
    'This browser is set to block pushes from the site. To have them, allow notifications in its settings for this site, then come back here.',
  unsupported: 'This browser cannot show pushes.',
  'needs-home-screen':
    'An iPhone or iPad shows pushes only once the site is on its Home Screen.',
};

interface PushSwitchProps {
  pushKey: string;
  devices: string[];
  onChange: () => Promise<unknown>;
}

export function PushSwitch({
  pushKey,
  devices,
  onChange,
}: PushSwitchProps): ReactNode {
  const { uid } = useMember();
  // SWR asks again when they come back from the browser's settings.
  const { data: state, mutate } = useSWR(
    ['push', ...devices],
    () => pushState(devices).catch((): PushState => 'unsupported'),
    { keepPreviousData: true },
  );
  async function turn(): Promise<void> {
    await (state === 'on' ? turnPushOff() : turnPushOn(uid, pushKey));
    await Promise.all([onChange(), mutate()]);
  }
  return (
    <Section title="Push">
      <p role="status">{state && WORDS[state]}</p>
      {state === 'needs-home-screen' && <IphoneSteps />}
      {(state === 'on' || state === 'off') && (
        <ButtonRow>
          <ActionButton
            look={state === 'on' ? 'secondary' : 'primary'}
            action={turn}
          >
            {state === 'on' ? 'Turn push off' : 'Turn push on'}
          </ActionButton>
        </ButtonRow>
      )}
    </Section>
  );
}
