import type { ReactNode } from 'react';
import { UploadStatus } from '@/components/pictures/upload-status';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { PictureUpload } from '@/lib/features/pictures/use-picture-upload';

interface EditorNewsProps {
  upload: PictureUpload;
  waiting: number;
  /** What the last paste could not keep. */
  notes: string[];
  onRead: () => void;
}

export function EditorNews({
  upload,
  waiting,
  notes,
  onRead,
}: EditorNewsProps): ReactNode {
  return (
    <div className="editor-panel flex flex-col gap-2 p-2 text-base empty:hidden">
      <UploadStatus upload={upload} />
      {waiting > 1 && <p className="text-muted">{waiting} pictures to go.</p>}
      {notes.length > 0 && (
        <Notice
          action={
            <Button look="secondary" onClick={onRead}>
              OK
            </Button>
          }
        >
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
    </div>
  );
}
