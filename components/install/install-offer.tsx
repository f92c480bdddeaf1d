import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import {
  isInstalled,
  needsHomeScreen,
} from '@/lib/platform/browser/installing';
import { recall, remember } from '@/lib/platform/browser/storage';
import { IphoneSteps } from './iphone-steps';

const ANSWERED_KEY = 'installAnswered';

/** Chrome's own prompt, which the script in the page's head has kept. */
const keptPrompt = (): { prompt(): Promise<unknown> } | undefined =>
  Object(window).installPrompt;

/** Made until it is answered on this device. It is decided at the first drawing, so that nothing moves later. */
export function InstallOffer(): ReactNode {
  const [offered, setOffered] = useState(
    () =>
      !recall(ANSWERED_KEY) &&
      !isInstalled() &&
      (needsHomeScreen() || Boolean(keptPrompt())),
  );
  if (!offered) return null;

  const own = keptPrompt();
  function close(): void {
    remember(ANSWERED_KEY, true);
    setOffered(false);
  }
  function install(): void {
    own?.prompt().catch(console.warn);
    close();
  }

  return (
    <aside
      aria-labelledby="install-offer"
      className="my-8 flex flex-col gap-3 card p-4 text-base sm:p-5 print:hidden"
    >
      <h2 id="install-offer" className="text-xl">
        Put this site on your Home Screen
      </h2>
      <p>
        It then opens like an app. Anyone who uses this device will see its
        icon.
      </p>
      {!own && <IphoneSteps />}
      <div className="flex flex-wrap gap-3">
        {own && <Button onClick={install}>Install</Button>}
        <Button look="secondary" onClick={close}>
          Don’t show this again
        </Button>
      </div>
    </aside>
  );
}
