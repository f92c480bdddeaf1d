import type { ReactNode } from 'react';
import { Fact, Facts } from '@/components/ui/facts';
import { LinkedText } from '@/components/ui/linked-text';
import { LocalTime } from '@/components/ui/local-time';
import { Section } from '@/components/ui/page';
import { Empty } from '@/components/ui/states';
import type { Caught } from '@/lib/platform/mail/caught';
import { routes } from '@/lib/shared/routes';

// Plain links, since the router would show a list that it had kept.

function Opened({ subject, from, to, html, text, headers }: Caught): ReactNode {
  return (
    <Section title={subject}>
      <a href={routes.caughtMail} className="self-start py-2 link">
        Back to the mailbox
      </a>
      <Facts>
        <Fact label="From">{from}</Fact>
        <Fact label="To">{to}</Fact>
        {headers['reply-to'] && (
          <Fact label="Reply to">{headers['reply-to']}</Fact>
        )}
      </Facts>
      <iframe
        title="The email"
        sandbox="allow-popups allow-popups-to-escape-sandbox"
        srcDoc={html.replace('<head>', '<head><base target="_blank">')}
        className="h-[70dvh] w-full rounded-lg border border-line"
      />
      <h3 className="text-xl">As plain text</h3>
      <p className="wrap-anywhere whitespace-pre-wrap">
        <LinkedText>{text}</LinkedText>
      </p>
    </Section>
  );
}

export function CaughtMail({
  all,
  open,
}: {
  all: Caught[];
  open?: string;
}): ReactNode {
  const opened = all.find(({ id }) => id === open);
  if (opened) return <Opened {...opened} />;
  if (all.length === 0)
    return <Empty>No email yet. Reload this page once some is sent.</Empty>;
  return (
    <ul aria-label="Emails" className="divide-y divide-line card">
      {all.map(({ id, subject, to, at }) => (
        <li key={id}>
          <a
            href={`?open=${id}`}
            className="block rounded-lg px-5 py-4 wrap-anywhere hover:bg-tint"
          >
            <span className="link">{subject}</span>
            <span className="block text-base text-muted">
              To {to}, <LocalTime at={at} />
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
