import type { ReactNode } from 'react';
import { Sample } from './sample';

/** The owner confirms a page's words by removing this from it. */
export function SampleWording(): ReactNode {
  return (
    <p className="text-base text-muted">
      <Sample when of="wording" /> The church has not yet confirmed this page.
      Please ask us before you rely on it.
    </p>
  );
}
