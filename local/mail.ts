import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { type Caught, caughtFiles } from '../lib/platform/mail/caught';
import { listen, LOOPBACK } from './process/ports';
import type { Service } from './service';

const MOST_KEPT = 500;

async function read(message: Readable, to: string): Promise<Caught> {
  const { from, subject, text, html, headerLines } =
    await simpleParser(message);
  const at = Date.now();
  return {
    id: `${at}-${randomUUID()}`,
    at,
    to,
    from: from?.text ?? '',
    subject: subject ?? '',
    text: text ?? '',
    html: html || '',
    headers: Object.fromEntries(
      headerLines.map(({ key, line }) => [
        key,
        line
          .slice(key.length + 1)
          .replace(/\s+/g, ' ')
          .trim(),
      ]),
    ),
  };
}

/** An SMTP server that passes nothing on. `/mailbox` shows what it has caught. */
export async function startMail(
  dataFolder: string,
): Promise<Service & { variables: Record<string, string> }> {
  const folder = path.join(dataFolder, 'mailbox');
  mkdirSync(folder, { recursive: true });
  const kept = caughtFiles(folder);

  function keep(caught: Caught): void {
    const name = `${caught.id}.json`;
    writeFileSync(path.join(folder, name), JSON.stringify(caught));
    kept.push(name);
    for (const old of kept.splice(0, kept.length - MOST_KEPT))
      rmSync(path.join(folder, old), { force: true });
  }

  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(message, { envelope }, done) {
      read(message, envelope.rcptTo.map(({ address }) => address).join())
        .then(keep)
        .then(() => done(), done);
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  const port = await listen(server.server, 0);
  return {
    port,
    variables: {
      SMTP_URL: `smtp://${LOOPBACK}:${port}`,
      MAIL_FROM: process.env.MAIL_FROM || 'office@example.org',
      LOCAL_MAILBOX: folder,
    },
    stop: () => new Promise((done) => server.close(() => done())),
  };
}
