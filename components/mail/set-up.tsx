import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/page';
import { useApi } from '@/lib/platform/http/use-api';
import type { MailStatus } from '@/lib/platform/mail/schema';
import { routes } from '@/lib/shared/routes';

export function HowToSetUp(): ReactNode {
  return (
    <Section title="Email is not set up">
      <p>
        Everything else works, but the site emails no notices, announcements or
        login codes. Nothing is being saved up, so no old email will go out once
        it is set up.
      </p>
      <ol className="flex list-decimal flex-col gap-3 pl-6">
        <li>
          Open an account with a service that sends email by SMTP. The company
          that holds the church’s mailbox may offer this.
        </li>
        <li>
          Add the SPF and DKIM records that it gives you to the church’s domain.
          They keep your email out of spam folders.
        </li>
        <li>
          Ask whoever looks after the site to enter the settings SMTP_URL and
          MAIL_FROM. The steps are under “Email” in the site’s deployment guide.
        </li>
        <li>Come back here and send yourself a test.</li>
      </ol>
    </Section>
  );
}

/** For the Overview. */
export function MailReminder(): ReactNode {
  if (useApi<MailStatus>('/api/admin/mail').data?.server !== null) return null;
  return (
    <Notice>
      Email is not set up, so the site can write to nobody.{' '}
      <Link href={routes.mail} className="link">
        How to set up email
      </Link>
    </Notice>
  );
}
