import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useAction } from '@/lib/platform/http/use-action';
import { askForLink, type SentLink } from '@/lib/site/session/email-link';
import { EmailField } from './email-field';

export default function AskForLink(): ReactNode {
  const fields = useFields({ email: '' });
  const [sent, setSent] = useState<SentLink>();
  const { run, busy, error } = useAction(async () =>
    setSent(await askForLink(fields.values.email)),
  );
  return (
    <Form error={error} onSubmit={run}>
      <EmailField
        autoFocus
        hint="We will send a link that logs you in. There is no password."
        error={error?.fields.email}
        {...fields.text('email')}
      />
      <Button type="submit" busy={busy}>
        Send the link
      </Button>
      {sent && !error && (
        <Notice tone="success">
          {process.env.BUILT_FOR === 'local' ? (
            <>
              This copy sends no mail.{' '}
              <a href={sent.link} className="link">
                Open the link for {sent.email}
              </a>
            </>
          ) : (
            `We have sent a link to ${sent.email}. Open it on any device. If it does not come, look in your spam folder.`
          )}
        </Notice>
      )}
    </Form>
  );
}
