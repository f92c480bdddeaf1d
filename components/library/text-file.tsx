import { type ReactNode, useState } from 'react';
import { WordFile } from '@/components/blog/word-file';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';

interface Opened {
  title: string;
  content: string;
}

interface TextFileProps {
  /** The form has a text already, so he is asked first. */
  replaces: boolean;
  onOpen: (opened: Opened) => void;
}

export function TextFile({ replaces, onOpen }: TextFileProps): ReactNode {
  const [waiting, setWaiting] = useState<Opened>();
  return (
    <>
      <WordFile
        orTextAt="/api/admin/library-file"
        onOpen={replaces ? setWaiting : onOpen}
      />
      {waiting && (
        <ConfirmDialog
          title="Replace the text?"
          onConfirm={async () => onOpen(waiting)}
          onClose={() => setWaiting(undefined)}
        >
          The file will take the place of the text that is in the form.
        </ConfirmDialog>
      )}
    </>
  );
}
