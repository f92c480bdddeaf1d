import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { awaitCode, awaitsCode } from '@/lib/features/email-login/awaited';
import { useForm } from '@/lib/platform/http/use-form';
import { routes } from '@/lib/shared/routes';
import {
  askedEmail,
  askForLink,
  type SentLink,
} from '@/lib/site/session/email-link';
import { CodeForm } from './code-form';
import { EmailField } from './email-field';

function Sent({ email, hasCode, link }: SentLink): ReactNode {
  return (
    <News tone="success">
      {hasCode
        ? `We have sent a code and a link to ${email}. Use either.`
        : `We have sent a link to ${email}. Open it on any device.`}{' '}
      If it does not come, look in your spam folder.
      {process.env.BUILT_FOR === 'local' && (
        <p className="mt-2">
          This is a local copy.{' '}
          {link && (
            <a href={link} className="link">
              Open the link for {email}
            </a>
          )}{' '}
          {hasCode && (
            <a
              href={routes.caughtMail}
              target="_blank"
              className="block py-2 link"
            >
              Read the email
            </a>
          )}
        </p>
      )}
    </News>
  );
}

export default function AskForLink(): ReactNode {
  const [sent, setSent] = useState<SentLink | undefined>(() =>
    awaitsCode() ? { email: askedEmail(), hasCode: true } : undefined,
  );
  const [email] = useState(sent?.email ?? '');
  const form = useForm({
    key: 'linkForm',
    tabOnly: true,
    initial: { email },
    async save({ values }) {
      setSent(undefined);
      setSent(await askForLink(values.email));
    },
  });

  function askAgain(): void {
    awaitCode(false);
    setSent(undefined);
  }

  if (sent?.hasCode)
    return (
      <>
        <Sent {...sent} />
        <CodeForm email={sent.email} />
        <Button look="secondary" onClick={askAgain}>
          Ask for a new email
        </Button>
      </>
    );
  return (
    <Form error={form.error} onSubmit={form.submit}>
      <EmailField
        autoFocus
        hint="We will send a link that logs you in. There is no password."
        error={form.faults.email}
        {...form.text('email')}
      />
      <Button type="submit" busy={form.busy}>
        Send the link
      </Button>
      {sent && <Sent {...sent} />}
    </Form>
  );
}
