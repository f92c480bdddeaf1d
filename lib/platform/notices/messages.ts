import type { Letter, Part } from '@/lib/platform/mail/letter';
import type { Push } from '@/lib/platform/push/schema';
import { routes } from '@/lib/shared/routes';
import type { Worded } from './wording';

export type Burst = [Worded, ...Worded[]];

const textOf = (detail?: string): Part[] => (detail ? [{ text: detail }] : []);

export function letterOf(burst: Burst, footer: Part[]): Letter {
  const [{ title, detail, parts, href }] = burst;
  if (burst.length === 1)
    return {
      subject: title,
      parts: [
        { heading: title },
        ...(parts ?? textOf(detail)),
        { button: { label: 'Open on the site', href } },
      ],
      footer,
    };
  return {
    subject: `${title}, and ${burst.length - 1} more`,
    parts: [
      ...burst.flatMap((each) => [
        { link: { label: each.title, href: each.href } },
        ...textOf(each.detail),
      ]),
      { button: { label: 'See your notices', href: routes.notices } },
    ],
    footer,
  };
}

export function pushOf(burst: Burst, discreet: boolean): Push {
  const [{ title, detail = '', href, notice }] = burst;
  const several = { href: routes.notices, tag: 'notices' };
  if (discreet) return { title: 'Something new for you', body: '', ...several };
  return burst.length === 1
    ? { title, body: detail, href, tag: notice.id }
    : { title, body: `And ${burst.length - 1} more.`, ...several };
}
