import type { ReactNode } from 'react';
import { Difference } from '@/components/history/difference';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import type { Advice, Words } from '@/lib/features/pages/schema';
import { versionInWords } from '@/lib/features/pages/wording';

interface AdviceDialogProps {
  advice: Advice;
  mine: Words;
  onPublish: () => void;
  onDraft: () => void;
  onClose: () => void;
}

/** What stands in the way of publishing: someone else's change, or links that lead nowhere. */
export function AdviceDialog({
  advice: { theirs, deadLinks },
  mine: { title, description, body },
  onPublish,
  onDraft,
  onClose,
}: AdviceDialogProps): ReactNode {
  const contested = theirs !== undefined;
  return (
    <Dialog
      title={
        contested
          ? 'This page has changed since you began'
          : 'Publish it anyway?'
      }
      width={theirs ? 'wide' : 'narrow'}
      onClose={onClose}
    >
      <div className="flex flex-col gap-5">
        {theirs === null && (
          <p>Someone has deleted it. Publishing yours brings it back.</p>
        )}
        {theirs && (
          <>
            <p>
              Nothing has been overwritten. If you publish yours, the version
              that is there now stays in History.
            </p>
            <Difference
              from={versionInWords(theirs)}
              to={versionInWords({ title, description, body })}
              added="are only in yours"
              removed="are only in the one that is there now"
            />
          </>
        )}
        {deadLinks.length > 0 && (
          <div>
            <p>These links in it lead to no page that visitors can read:</p>
            <ul className="mt-2 list-disc pl-6 wrap-anywhere">
              {deadLinks.map((link) => (
                <li key={link}>{link}</li>
              ))}
            </ul>
          </div>
        )}
        <ButtonRow>
          {contested && <Button onClick={onDraft}>Keep mine as a draft</Button>}
          <Button
            look={contested ? 'secondary' : 'primary'}
            onClick={onPublish}
          >
            {contested ? 'Publish mine instead' : 'Publish anyway'}
          </Button>
          <Button look="secondary" onClick={onClose}>
            Go on editing
          </Button>
        </ButtonRow>
      </div>
    </Dialog>
  );
}
