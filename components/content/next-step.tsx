import type { ReactNode } from 'react';
import { ButtonLink, buttonClass } from '@/components/ui/button';
import { followed } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { programById } from '@/lib/platform/content/programs';
import { routes } from '@/lib/shared/routes';
import { mailLink } from '@/lib/shared/text/web-address';
import { Sample } from './sample';

interface NextStepProps {
  title?: string;
  /** The ids of programs to apply for, with spaces between. */
  apply?: string;
  /** A page to read next. */
  href?: string;
  label?: string;
  /** With neither of those, the next step is to write to the church about this. */
  subject?: string;
  children: ReactNode;
}

async function Ways({
  apply,
  href,
  label = 'Contact Us',
  subject,
}: Omit<NextStepProps, 'children'>): Promise<ReactNode> {
  const content = await readContent();
  const { community } = content;
  if (apply) {
    return apply
      .split(' ')
      .flatMap((id) => programById(content, id) ?? [])
      .map(({ id, name, retired }) =>
        retired ? (
          <span key={id}>{name} no longer takes applications.</span>
        ) : (
          <ButtonLink key={id} href={routes.applyFor(id)}>
            Apply for {name}
          </ButtonLink>
        ),
      );
  }
  if (href)
    return (
      <ButtonLink href={followed(content.pages, href)}>{label}</ButtonLink>
    );
  return (
    <>
      <a href={mailLink(community.email, subject)} className={buttonClass()}>
        {label}
      </a>
      {/* Spelled out for paper, and for readers with no mail program. */}
      <span className="wrap-anywhere text-muted">
        {community.email}
        <Sample when={community.emailIsSample} of="address" />
      </span>
    </>
  );
}

export function NextStep({
  title = 'Your next step',
  children,
  ...ways
}: NextStepProps): ReactNode {
  return (
    <section className="next-step">
      <h2>{title}</h2>
      {children}
      <p className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <Ways {...ways} />
      </p>
    </section>
  );
}
