import Linkify from 'linkify-react';
import type { ComponentProps, ReactNode } from 'react';
import { webAddress } from '@/lib/shared/text/web-address';
import { MemberLink } from './member-link';

const OPTIONS: ComponentProps<typeof Linkify>['options'] = {
  defaultProtocol: 'https',
  validate: (text, type) => type === 'email' || webAddress(text) !== null,
  render: ({ attributes, content }) => (
    <MemberLink href={attributes.href}>{content}</MemberLink>
  ),
};

/** What a member typed, with its web and email addresses made into links. */
export function LinkedText({ children }: { children: string }): ReactNode {
  return <Linkify options={OPTIONS}>{children}</Linkify>;
}
