import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/**
 * A real SMTP server on loopback, which this process's mail goes to until it is closed.
 * `answer` may be set to refuse a recipient, with an SMTP code, or to hold the answer back.
 */
export async function openMailbox() {
  const mailbox = {
    url: '',
    messages: [],
    answer: async (_address: string): Promise<number | void> => undefined,
    to: (address: string) =>
      mailbox.messages.filter(({ recipient }) => recipient === address),
    async close() {
      process.env.SMTP_URL = '';
      await new Promise((done) => server.close(done));
    },
  };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onRcptTo({ address }, _session, done) {
      const responseCode = await mailbox.answer(address);
      done(
        responseCode && Object.assign(new Error('Refused'), { responseCode }),
      );
    },
    async onData(stream, { envelope }, done) {
      const recipient = envelope.rcptTo[0].address;
      mailbox.messages.push({ ...(await simpleParser(stream)), recipient });
      done();
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mailbox.url = `smtp://127.0.0.1:${server.server.address().port}`;
  process.env.SMTP_URL = mailbox.url;
  process.env.MAIL_FROM = 'office@example.org';
  return mailbox;
}
