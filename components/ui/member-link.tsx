import type { ComponentProps, ReactNode } from 'react';

/** A link to an address that a member gave, which the site does not vouch for. */
export function MemberLink(props: ComponentProps<'a'>): ReactNode {
  return (
    <a
      {...props}
      target="_blank"
      rel="ugc nofollow noopener noreferrer"
      className="wrap-anywhere link"
    />
  );
}
