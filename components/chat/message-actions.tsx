import { Ellipsis, Flag, Heart, Pencil, Reply, Trash2 } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { IconButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { lazyPart } from '@/components/ui/lazy-part';
import { queueDeletion, queueLike } from '@/lib/features/chat/changes';
import type { Message } from '@/lib/features/chat/schema';
import { ReadOnlyContext, useRoom } from '@/lib/features/chat/use-room';
import { useMember } from '@/lib/platform/identity/use-session';

const LikersDialog = lazyPart(() => import('./likers-dialog'));
const MessageOptions = lazyPart(() => import('./message-options'));
const ReportDialog = lazyPart(
  () => import('@/components/reports/report-dialog'),
);

export function MessageActions({ message }: { message: Message }): ReactNode {
  const { uid, role } = useMember();
  const { id: room, draft } = useRoom();
  const readOnly = use(ReadOnlyContext);
  const [dialog, setDialog] = useState<
    'likers' | 'delete' | 'report' | 'more'
  >();
  const close = (): void => setDialog(undefined);
  const { id, likers } = message;
  const liked = likers.includes(uid);

  return (
    <>
      <IconButton
        label="Like"
        aria-pressed={liked}
        disabled={readOnly}
        className="disabled:opacity-40"
        onClick={() => queueLike({ room, id }, !liked)}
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
      {!readOnly && (
        <IconButton label="Reply" onClick={() => draft.replyTo(id)}>
          <Reply size={20} />
        </IconButton>
      )}
      {message.uid === uid && !readOnly && (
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
      <IconButton label="More" onClick={() => setDialog('more')}>
        <Ellipsis size={20} />
      </IconButton>
      {dialog === 'more' && (
        <MessageOptions message={message} onClose={close} />
      )}
      {dialog === 'report' && (
        <ReportDialog
          about={{ kind: 'message', target: id, room }}
          onRemoved={role === 'admin' ? close : undefined}
          onClose={close}
        />
      )}
      {dialog === 'likers' && <LikersDialog likers={likers} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          onConfirm={async () => queueDeletion(room, message)}
          onClose={close}
        >
          Do you really want to delete this message?
        </ConfirmDialog>
      )}
    </>
  );
}
