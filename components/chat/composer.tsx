import { ImagePlus, X } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { UploadStatus } from '@/components/pictures/upload-status';
import { Button, IconButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { CharacterCount, CONTROL_CLASS } from '@/components/ui/field';
import { FileButton } from '@/components/ui/file-button';
import { lazyPart } from '@/components/ui/lazy-part';
import { Notice } from '@/components/ui/notice';
import { isBlank, tooLong } from '@/lib/features/chat/schema';
import { useRoom } from '@/lib/features/chat/use-room';
import {
  type PictureUpload,
  requireUploadSettled,
} from '@/lib/features/pictures/use-picture-upload';
import { useStore } from '@/lib/platform/browser/use-store';
import { useAction } from '@/lib/platform/http/use-action';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { ChatPicture } from './chat-picture';
import { Quotation } from './quotation';

const MentionOffers = lazyPart(() => import('./mention-offers'));

export const MESSAGE_BOX_ID = 'message-box';

/** Safari ends a composition before its last key arrives, and marks that key only by this code. */
const isComposing = ({ nativeEvent }: KeyboardEvent): boolean =>
  nativeEvent.isComposing || nativeEvent.keyCode === 229;

function sendsMessage({ key, shiftKey }: KeyboardEvent): boolean {
  // A phone has no Shift+Enter, so there Return adds a line.
  return (
    key === 'Enter' && !shiftKey && !matchMedia('(pointer: coarse)').matches
  );
}

function Attached({
  cancel,
  onCancel,
  children,
}: {
  cancel: string;
  onCancel: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex items-center justify-between gap-2 text-base">
      {children}
      <IconButton label={cancel} onClick={onCancel}>
        <X />
      </IconButton>
    </div>
  );
}

export function Composer({ upload }: { upload: PictureUpload }): ReactNode {
  const { draft } = useRoom();
  const { current, editing } = useStore(draft.state);
  const held = useStore(draft.held);
  const { text, picture, replyTo } = current;
  const box = useRef<HTMLTextAreaElement>(null);

  // A complaint is shown only while the box holds what it was about.
  const { pending } = upload;
  const contents = JSON.stringify([
    current,
    editing?.id,
    !pending,
    !pending?.error,
  ]);
  const [tried, setTried] = useState<string>();

  const { run, busy, error } = useAction(async () => {
    setTried(contents);
    box.current?.focus();
    requireUploadSettled(upload);
    const problem = tooLong(text);
    if (problem) throw new AppError('invalid', problem);
    if (!isBlank(current)) draft.submit();
    else if (editing)
      throw new AppError(
        'invalid',
        'A message cannot be empty. To remove it, cancel editing and press Delete.',
      );
  });

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.style.height = 'auto';
    if (text) element.style.height = `${element.scrollHeight + 2}px`;
  }, [text]);

  const subject = editing?.id ?? replyTo;
  useEffect(() => {
    if (subject) box.current?.focus();
  }, [subject]);

  return (
    <div className="relative border-t border-line bg-surface p-2 sm:px-4">
      {/\B@|＠/.test(text) && <MentionOffers box={box} />}
      <div className="max-h-[25dvh] overflow-y-auto not-empty:mb-2">
        {error && tried === contents && (
          <Notice tone="error">{error.message}</Notice>
        )}
        {editing && (
          <Attached cancel="Cancel editing" onCancel={draft.cancelEdit}>
            <p className="font-semibold text-gold">Editing your message</p>
          </Attached>
        )}
        {replyTo && (
          <Attached
            cancel="Cancel the reply"
            onCancel={() => draft.replyTo(null)}
          >
            <Quotation key={replyTo} id={replyTo} />
          </Attached>
        )}
        {picture && !pending && (
          <Attached cancel="Remove the picture" onCancel={draft.removePicture}>
            <ChatPicture
              picture={picture}
              alt="The picture that you attached"
              className="size-14 rounded object-cover"
            />
          </Attached>
        )}
        <UploadStatus upload={upload} />
        <CharacterCount text={text} limit={LIMITS.chatMessage} />
      </div>
      <div className="flex items-end gap-2">
        <FileButton accept="image/*" onChoose={upload.choose}>
          {(open) => (
            <IconButton label="Attach a picture" onClick={open}>
              <ImagePlus />
            </IconButton>
          )}
        </FileButton>
        <textarea
          ref={box}
          id={MESSAGE_BOX_ID}
          aria-label="Type your message"
          placeholder="Type your message"
          dir="auto"
          rows={1}
          value={text}
          onChange={(event) => draft.type(event.target.value)}
          onKeyDown={(event) => {
            if (isComposing(event)) return;
            if (event.key === 'Escape') {
              // Or the same key would close the question that this may ask.
              event.preventDefault();
              draft.replyTo(null);
            }
            if (!sendsMessage(event)) return;
            event.preventDefault();
            if (!busy) void run();
          }}
          className={`${CONTROL_CLASS} max-h-[25dvh] min-w-0 resize-none placeholder:truncate phone:px-2 phone:placeholder:text-base`}
        />
        {/* Taking the focus would close a phone's keyboard. */}
        <Button
          busy={busy}
          className="phone:px-3"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => run()}
        >
          {editing ? 'Update' : 'Send'}
        </Button>
      </div>
      {held && (
        <ConfirmDialog
          onConfirm={async () => held()}
          onClose={() => draft.held.set(null)}
        >
          Discard your changes to this message?
        </ConfirmDialog>
      )}
    </div>
  );
}
