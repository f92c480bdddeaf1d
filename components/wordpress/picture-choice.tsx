import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow, ErrorSummary } from '@/components/ui/form';
import type { UploadedFile } from '@/lib/features/wordpress/uploads/uploads';
import { filesInZip } from '@/lib/features/wordpress/uploads/zip';
import { useAction } from '@/lib/platform/http/use-action';
import { counted } from '@/lib/shared/text/counted';

interface PictureChoiceProps {
  chosen: number;
  onAdd: (files: UploadedFile[]) => void;
}

async function contentsOf(file: File): Promise<UploadedFile[]> {
  const { name, size } = file;
  return /\.zip$/i.test(name)
    ? filesInZip(file, name)
    : [{ path: name, size, read: async () => file }];
}

export function PictureChoice({
  chosen,
  onAdd,
}: PictureChoiceProps): ReactNode {
  const { run, busy, error } = useAction(async (...files: File[]) =>
    onAdd((await Promise.all(files.map(contentsOf))).flat()),
  );
  return (
    <div className="flex flex-col gap-3">
      <h3 className="text-xl">Pictures</h3>
      <p className="text-base text-muted">
        The export holds no pictures. Choose a ZIP of the old site’s
        wp-content/uploads folder, or the pictures themselves.
      </p>
      <ErrorSummary error={error} />
      {chosen > 0 && <p role="status">{counted(chosen, 'file')} chosen.</p>}
      <ButtonRow>
        <FileButton multiple accept=".zip,image/*" onChoose={run}>
          {(open) => (
            <Button look="secondary" busy={busy} onClick={open}>
              {chosen > 0 ? 'Choose more pictures' : 'Choose pictures'}
            </Button>
          )}
        </FileButton>
      </ButtonRow>
    </div>
  );
}
