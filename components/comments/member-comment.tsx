import { type ReactNode, useState } from 'react';
import { ClergyMark } from '@/components/chat/clergy-mark';
import { ReportButton } from '@/components/reports/report-button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { TextButton } from '@/components/ui/text-button';
import type { CommentView } from '@/lib/features/comments/schema';
import { useFinder } from '@/lib/features/library/use-finder';
import { callApi } from '@/lib/platform/http/member-client';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { CommentEntry } from './comment-entry';

interface MemberCommentProps {
  comment: CommentView;
  /** Left out while comments are closed. */
  onReply?: () => void;
  onEdit: () => void;
  onChange: () => Promise<unknown>;
  /** The form that is open on it. */
  children: ReactNode;
}

export function MemberComment({
  comment,
  onReply,
  onEdit,
  onChange,
  children,
}: MemberCommentProps): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const { id, own, shownPublicly, notice = '' } = comment;
  const find = useFinder(comment.text);
  useReadsNotices(notice, id, notice);
  return (
    <CommentEntry
      comment={comment}
      find={find}
      mark={<ClergyMark uid={comment.uid} />}
      note={shownPublicly ? 'Public' : 'For members'}
    >
      <div className="-ml-1 flex flex-wrap gap-x-4">
        {onReply && <TextButton onClick={onReply}>Reply</TextButton>}
        {own ? (
          <>
            <TextButton onClick={onEdit}>Edit</TextButton>
            <TextButton onClick={() => setDeleting(true)}>Delete</TextButton>
          </>
        ) : (
          <ReportButton
            about={{ kind: 'comment', target: id }}
            onRemoved={onChange}
          />
        )}
      </div>
      {children}
      {deleting && (
        <ConfirmDialog
          onConfirm={() =>
            callApi('DELETE', `/api/comments/${id}`).then(onChange)
          }
          onClose={() => setDeleting(false)}
        >
          Delete this comment? This cannot be undone. Any replies to it stay,
          for members only.
        </ConfirmDialog>
      )}
    </CommentEntry>
  );
}
