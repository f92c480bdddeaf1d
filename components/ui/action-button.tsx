import { type ComponentProps, type ReactNode, useState } from 'react';
import { useAction } from '@/lib/platform/http/use-action';
import { Button } from './button';
import { ConfirmDialog } from './confirm-dialog';
import { News } from './news';

interface ActionButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'look' | 'children' | 'aria-label'
> {
  action: () => Promise<unknown>;
  /** Asked first, where the action is hard to undo. */
  question?: ReactNode;
}

/** A button that shows its own progress and failure. It belongs in a ButtonRow. */
export function ActionButton({
  action,
  question,
  look = 'secondary',
  ...button
}: ActionButtonProps): ReactNode {
  const { run, busy, error } = useAction(action);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        {...button}
        look={look}
        busy={busy}
        onClick={() => (question ? setAsking(true) : run())}
      />
      {error && (
        <News tone="error" className="order-last w-full">
          {error.message}
        </News>
      )}
      {asking && (
        <ConfirmDialog onConfirm={action} onClose={() => setAsking(false)}>
          {question}
        </ConfirmDialog>
      )}
    </>
  );
}
