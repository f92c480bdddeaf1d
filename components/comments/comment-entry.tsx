import type { ReactNode } from 'react';
import { ProfileLink } from '@/components/profiles/profile-link';
import { LinkedText } from '@/components/ui/linked-text';
import { LocalTime } from '@/components/ui/local-time';
import type { PublicComment } from '@/lib/features/comments/schema';
import type { Finder } from '@/lib/shared/citations/find';

interface CommentEntryProps {
  comment: PublicComment;
  /** Who can read it. */
  note?: string;
  find?: Finder;
  /** Stands beside the writer's name. */
  mark?: ReactNode;
  children?: ReactNode;
}

export function CommentEntry({
  comment,
  note,
  find,
  mark,
  children,
}: CommentEntryProps): ReactNode {
  const { name, handle, to, at, edited, text, reply } = comment;
  const writer = <bdi className="font-semibold">{name}</bdi>;
  return (
    <li
      className={
        reply
          ? 'mt-3 ml-3 border-l-2 border-line pl-4'
          : 'mt-5 border-t border-line pt-5'
      }
    >
      <p className="wrap-anywhere">
        {handle ? <ProfileLink handle={handle}>{writer}</ProfileLink> : writer}
        {mark && <> {mark}</>}
        {to && (
          <span className="text-muted">
            {' '}
            to <bdi>{to}</bdi>
          </span>
        )}
      </p>
      <p className="text-base text-muted">
        <LocalTime at={at} />
        {edited && ' · Edited'}
        {note && (
          <>
            {' '}
            <span className="whitespace-nowrap">· {note}</span>
          </>
        )}
      </p>
      <p dir="auto" className="mt-1 typed">
        <LinkedText find={find}>{text}</LinkedText>
      </p>
      {children}
    </li>
  );
}
