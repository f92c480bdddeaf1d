import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { useForm } from '@/lib/platform/http/use-form';
import { askForLink, type SentLink } from '@/lib/site/session/email-link';
import { EmailField } from './email-field';

export default function AskForLink(): ReactNode {
  const [sent, setSent] = useState<SentLink>();
  const form = useForm({
    key: 'linkForm',
    tabOnly: true,
    initial: { email: '' },
    async save({ values }) {
      setSent(undefined);
      setSent(await askForLink(values.email));
    },
  });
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
      {sent && (
        <News tone="success">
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
        </News>
      )}
    </Form>
  );
}
