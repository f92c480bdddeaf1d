import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow, ErrorSummary } from '@/components/ui/form';
import { UploadProgress } from '@/components/ui/upload-progress';
import { randomId } from '@/lib/platform/browser/random-id';
import { upload } from '@/lib/platform/http/upload';
import { useAction } from '@/lib/platform/http/use-action';
import { LIMITS } from '@/lib/shared/limits';

interface HandInProps {
  program: string;
  /** A file is waiting to be read, and another would take its place. */
  replacing: boolean;
  /** A lesson comes first, so this is not the main action. */
  early: boolean;
  onDone: () => Promise<unknown>;
  /** Another way to hand in. */
  children: ReactNode;
}

export function HandIn({
  program,
  replacing,
  early,
  onDone,
  children,
}: HandInProps): ReactNode {
  const [chosen, setChosen] = useState<{ id: string; file: File }>();
  const [tried, setTried] = useState<string>();
  const [progress, setProgress] = useState(0);
  const { run, busy, error } = useAction(async () => {
    if (!chosen) return;
    setTried(chosen.id);
    setProgress(0);
    await upload(`/api/studies/${program}/work/${chosen.id}`, chosen.file, {
      onProgress: setProgress,
    });
    await onDone();
    setChosen(undefined);
  });

  return (
    <div className="flex flex-col gap-3 print:hidden">
      <ErrorSummary error={tried === chosen?.id ? error : undefined} />
      <p className="text-base text-muted">
        {chosen ? (
          <bdi className="text-lg text-ink">{chosen.file.name}</bdi>
        ) : (
          `Hand in your work as a PDF, Word or OpenDocument file, up to ${LIMITS.fileBytes / 2 ** 20} MB, or type it here.`
        )}
      </p>
      {busy && <UploadProgress fraction={progress} />}
      <ButtonRow>
        {chosen && (
          <Button autoFocus busy={busy} onClick={() => run()}>
            Hand it in
          </Button>
        )}
        <FileButton
          accept=".pdf,.doc,.docx,.odt"
          onChoose={(file) => setChosen({ id: randomId(), file })}
        >
          {(open) => (
            <Button
              look={chosen || replacing || early ? 'secondary' : 'primary'}
              busy={busy}
              onClick={open}
            >
              {chosen
                ? 'Choose another file'
                : replacing
                  ? 'Send a corrected file'
                  : 'Choose a file'}
            </Button>
          )}
        </FileButton>
        {!chosen && children}
      </ButtonRow>
    </div>
  );
}
