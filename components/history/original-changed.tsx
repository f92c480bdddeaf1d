import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { Loaded } from '@/components/ui/states';
import { ORIGINAL, PRESENT } from '@/lib/features/history/schema';
import { useVersion } from '@/lib/features/history/use-version';
import { Difference } from './difference';
import { type Subject, textOf } from './subject';

function Choice({
  subject,
  onClose,
}: {
  subject: Subject;
  onClose: () => void;
}): ReactNode {
  const version = useVersion(subject.editKey, ORIGINAL);
  const keeping = (id: string, value: unknown) => (): Promise<void> =>
    subject.onRestore({ id, value }).then(onClose);
  return (
    <Dialog title="Yours, or the new original?" width="wide" onClose={onClose}>
      <Loaded from={version}>
        {({ value, now }) => (
          <div className="flex flex-col gap-5">
            <Difference
              from={textOf(subject, now)}
              to={textOf(subject, value)}
              added="are only in the new original"
              removed="are only in yours"
            />
            <p>Whichever you choose, the other stays in History.</p>
            <ButtonRow>
              <ActionButton action={keeping(PRESENT, now)}>
                Keep mine
              </ActionButton>
              <ActionButton action={keeping(ORIGINAL, value)}>
                Use the new original
              </ActionButton>
            </ButtonRow>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

/** For when a deploy has changed what an edit hides. */
export function OriginalChanged(subject: Subject): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Notice
        action={
          <Button look="secondary" onClick={() => setOpen(true)}>
            See the difference
          </Button>
        }
      >
        An update to the site has changed the original of this. Visitors still
        see your version.
      </Notice>
      {open && <Choice subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}
