import type { Part } from '@/lib/platform/mail/letter';
import { routes } from '@/lib/shared/routes';
import { besides, type Item, type Parts } from './schema';

const section = (heading: string, items: Item[]): Part[] =>
  items.length === 0
    ? []
    : [
        { heading },
        ...items.flatMap(({ href, title, detail }): Part[] => [
          { link: { label: title, href } },
          ...(detail ? [{ text: detail }] : []),
        ]),
      ];

/** A service links to its page, and never to its call, since an email can be passed on. */
export function letterParts(week: Parts): Part[] {
  const { services, answers, announcements, posts, rooms } = week;
  const dates = services.map(({ href, title, detail, when, readings }) => ({
    href,
    title: when.cancelled ? `Cancelled: ${title}` : title,
    detail: [
      when.label,
      detail,
      readings && `Readings: ${readings}`,
      answers.find((each) => each.href === href)?.words,
    ]
      .filter(Boolean)
      .join('\n'),
  }));
  return [
    ...section('Services and gatherings', [
      ...dates,
      ...besides(answers, services),
    ]),
    ...section('Announcements', announcements),
    ...section('Awaiting you', week.awaiting),
    ...section('Unread', [...rooms, ...besides(week.notices, announcements)]),
    ...section('New posts', posts),
    { button: { label: 'Open This week', href: routes.week } },
  ];
}
