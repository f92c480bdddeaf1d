import { Flag, Heart, Pencil, Reply, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ButtonRow } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Notice } from '@/components/ui/notice';
import { deleteMessage, setLiked } from '@/lib/features/chat/client';
import { giveUp, type Outgoing, sendAgain } from '@/lib/features/chat/outbox';
import type { Message } from '@/lib/features/chat/schema';
import { useRoom } from '@/lib/features/chat/use-room';
import { discardPicture } from '@/lib/features/pictures/use-picture-upload';
import { useMember } from '@/lib/platform/identity/use-session';
import { LikersDialog } from './likers-dialog';

const ReportDialog = lazyPart(
  () => import('@/components/reports/report-dialog'),
);

export function MessageActions({ message }: { message: Message }): ReactNode {
  const { uid, role } = useMember();
  const { draft } = useRoom();
  const [dialog, setDialog] = useState<'likers' | 'delete' | 'report'>();
  const close = (): void => setDialog(undefined);
  const { id, likers } = message;
  const liked = likers.includes(uid);

  return (
    <>
      <IconButton
        label="Like"
        aria-pressed={liked}
        onClick={() => setLiked(id, uid, !liked)}
      >
        <Heart size={20} className={liked ? 'fill-accent text-accent' : ''} />
      </IconButton>
      <IconButton
        label={`${likers.length} ${likers.length === 1 ? 'like' : 'likes'}: see who`}
        className="text-base underline underline-offset-3"
        onClick={() => setDialog('likers')}
      >
        {likers.length}
      </IconButton>
      <IconButton label="Reply" onClick={() => draft.replyTo(id)}>
        <Reply size={20} />
      </IconButton>
      {message.uid === uid && (
        <>
          <IconButton label="Edit" onClick={() => draft.edit(message)}>
            <Pencil size={20} />
          </IconButton>
          <IconButton label="Delete" onClick={() => setDialog('delete')}>
            <Trash2 size={20} />
          </IconButton>
        </>
      )}
      {message.uid !== uid && (
        <IconButton
          label={role === 'admin' ? 'Report or remove' : 'Report'}
          onClick={() => setDialog('report')}
        >
          <Flag size={20} />
        </IconButton>
      )}
      {dialog === 'report' && (
        <ReportDialog
          about={{ kind: 'message', target: id }}
          onRemoved={role === 'admin' ? close : undefined}
          onClose={close}
        />
      )}
      {dialog === 'likers' && <LikersDialog likers={likers} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog onConfirm={() => deleteMessage(message)} onClose={close}>
          Do you really want to delete this message?
        </ConfirmDialog>
      )}
    </>
  );
}

export function SendFailure({ outgoing }: { outgoing: Outgoing }): ReactNode {
  const { uid } = useMember();
  function discard(): void {
    giveUp(uid, outgoing);
    discardPicture(outgoing.picture?.url);
  }
  return (
    <Notice
      tone="error"
      className="my-2"
      action={
        <ButtonRow>
          <Button onClick={() => sendAgain(uid, outgoing)}>Retry</Button>
          <Button look="secondary" onClick={discard}>
            Discard
          </Button>
        </ButtonRow>
      }
    >
      Failed to send.
    </Notice>
  );
}
