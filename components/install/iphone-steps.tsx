import { Share } from 'lucide-react';
import type { ReactNode } from 'react';

export function IphoneSteps(): ReactNode {
  return (
    <ol className="list-decimal space-y-1 ps-6">
      <li>
        In Safari, tap <strong>Share</strong>{' '}
        <Share className="inline size-5 align-text-top" />. It may be behind the
        three dots.
      </li>
      <li>
        Scroll down, tap <strong>Add to Home Screen</strong>, then{' '}
        <strong>Add</strong>.
      </li>
      <li>Open it from your Home Screen, and log in there once.</li>
    </ol>
  );
}
