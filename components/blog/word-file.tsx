import { FileText } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { News } from '@/components/ui/news';
import { UploadProgress } from '@/components/ui/upload-progress';
import { useWordFile } from '@/lib/features/documents/use-word-file';

// An old .doc can be chosen, so that its owner is told what to do and does not meet a greyed-out name.
const ACCEPT =
  '.docx,.doc,application/vnd.openxmlformats-officedocument.wordprocessingml.document,application/msword';

interface WordFileProps {
  onOpen: (opened: { title: string; content: string }) => void;
  /** Told when a file sets out, and when it is no longer awaited. */
  onBusy?: (busy: boolean) => void;
  /** Another route to read it, which takes text files too. */
  orTextAt?: string;
}

export function WordFile({
  onOpen,
  onBusy,
  orTextAt,
}: WordFileProps): ReactNode {
  const { status, choose, retry, dismiss } = useWordFile(onOpen, orTextAt);
  const button = useRef<HTMLButtonElement>(null);
  const busy = status?.step === 'sending';

  const report = useEffectEvent((now: boolean) => onBusy?.(now));
  useEffect(() => {
    if (!busy) return;
    report(true);
    return () => report(false);
  }, [busy]);

  /** A button that is about to vanish hands the keyboard's focus on. */
  const leaving = (label: string, act: () => void): ReactNode => (
    <Button
      look="secondary"
      onClick={() => {
        act();
        button.current?.focus();
      }}
    >
      {label}
    </Button>
  );

  return (
    <div className="flex flex-col gap-3">
      <FileButton
        accept={orTextAt ? `${ACCEPT},.txt,.md,text/plain` : ACCEPT}
        onChoose={choose}
      >
        {(open) => (
          <Button
            ref={button}
            look="secondary"
            className="self-start"
            busy={busy}
            onClick={open}
          >
            <FileText aria-hidden size={20} />
            Open a Word {orTextAt && 'or text '}file
          </Button>
        )}
      </FileButton>
      {busy && (
        <div className="flex items-center gap-3">
          <UploadProgress fraction={status.progress} />
          {leaving('Cancel', dismiss)}
        </div>
      )}
      {status?.step === 'failed' && (
        <News
          tone="error"
          action={
            ['invalid', 'too-large'].includes(status.error.code)
              ? undefined
              : leaving('Try again', retry)
          }
        >
          “{status.name}” was not opened. {status.error.message}
        </News>
      )}
      {status?.step === 'opened' && (
        <News
          tone={status.notes.length > 0 ? 'info' : 'success'}
          action={
            status.notes.length > 0 && leaving('Hide these notes', dismiss)
          }
        >
          “{status.name}” was read
          {status.notes.length > 0 ? '. Please note:' : '.'}
          {status.notes.length > 0 && (
            <ul className="mt-1 list-disc ps-5 text-base">
              {status.notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          )}
        </News>
      )}
    </div>
  );
}
