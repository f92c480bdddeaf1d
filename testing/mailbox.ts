import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const refusal = (reply: number | string) =>
  Object.assign(new Error(String(reply).slice(4) || 'Refused'), {
    responseCode: parseInt(String(reply)),
  });

/**
 * A real SMTP server on loopback, which this process's mail goes to until it is closed.
 * `answer` may be set to refuse a recipient, with an SMTP code or a whole reply, or to hold the answer back.
 * `options` are smtp-server's, for a fault at another stage.
 */
export async function openMailbox(options = {}) {
  const mailbox = {
    url: '',
    messages: [],
    answer: async (_address: string): Promise<number | string | void> =>
      undefined,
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
      const reply = await mailbox.answer(address);
      done(reply && refusal(reply));
    },
    onData(stream, { envelope }, done) {
      const recipient = envelope.rcptTo[0].address;
      // A sender that is killed may leave half a message, which does not count.
      simpleParser(stream).then((message) => {
        mailbox.messages.push({ ...message, recipient });
        done();
      }, done);
    },
    ...options,
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mailbox.url = `smtp://127.0.0.1:${server.server.address().port}`;
  // Lists go at full speed.
  process.env.SMTP_URL = `${mailbox.url}?rateLimit=0`;
  process.env.MAIL_FROM = 'office@example.org';
  return mailbox;
}
