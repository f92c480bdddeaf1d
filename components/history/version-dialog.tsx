import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { Loaded } from '@/components/ui/states';
import { type HistoryLine, ORIGINAL } from '@/lib/features/history/schema';
import { useVersion } from '@/lib/features/history/use-version';
import { Difference } from './difference';
import { type Subject, textOf } from './subject';

export interface Chosen extends Partial<HistoryLine> {
  id: string;
  title: string;
}

interface VersionDialogProps {
  subject: Subject;
  chosen: Chosen;
  onRestored: () => void;
  onClose: () => void;
}

/** First what a save changed. Then, before it is restored, what that would change now. */
export function VersionDialog({
  subject,
  chosen: { id, title, action, present },
  onRestored,
  onClose,
}: VersionDialogProps): ReactNode {
  const version = useVersion(subject.editKey, id);
  const [restoring, setRestoring] = useState(id === ORIGINAL);
  const deleted = action === 'deleted';
  return (
    <Dialog
      key={String(restoring)}
      title={title}
      width="wide"
      onClose={onClose}
    >
      <Loaded from={version}>
        {({ value, before, now }) =>
          restoring ? (
            <div className="flex flex-col gap-5">
              <Difference
                from={textOf(subject, now)}
                to={textOf(subject, value)}
                added="would come back"
                removed="would go"
              />
              <ButtonRow>
                <ActionButton
                  look="primary"
                  action={() =>
                    subject.onRestore({ id, value }).then(onRestored)
                  }
                >
                  Restore it
                </ActionButton>
                <Button look="secondary" onClick={onClose}>
                  Cancel
                </Button>
              </ButtonRow>
            </div>
          ) : (
            <div className="flex flex-col items-start gap-5">
              <Difference
                from={textOf(subject, before)}
                to={textOf(subject, deleted ? null : value)}
                added="were added"
                removed="were taken out"
              />
              {value !== null && (deleted || !present) && (
                <Button look="secondary" onClick={() => setRestoring(true)}>
                  {deleted ? 'Undo this deletion' : 'Go back to this version'}
                </Button>
              )}
            </div>
          )
        }
      </Loaded>
    </Dialog>
  );
}
