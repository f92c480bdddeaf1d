import { createTransport, type SendMailOptions } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { afterAwake } from '@/lib/shared/deadline';
import { faultOf } from './fault';

/** How many emails may be on their way at once. */
export const MAIL_LANES = 5;

/** For the whole of one email, since a server can stay within every other limit and never finish. */
const DEADLINE_MS = 10_000;
const STAGE_MS = 6_000;
/** Leaves most of the processor to the pages. */
const A_SECOND = 40;

export interface Smtp {
  send(message: SendMailOptions): Promise<void>;
  /** Connects and logs in, and sends nothing. */
  check(): Promise<void>;
  close(): void;
}

/** Connections open as they are needed. Close them before the request ends: an idle one may be cut with no notice. */
export function openSmtp(url: string): Smtp {
  const given = parseConnectionUrl(url);
  const isNear = /^(localhost|127\.0\.0\.1|::1)$/.test(given.host ?? '');
  const transport = createTransport({
    maxConnections: MAIL_LANES,
    maxRequeues: 1,
    rateLimit: A_SECOND,
    dnsTimeout: STAGE_MS,
    connectionTimeout: STAGE_MS,
    greetingTimeout: STAGE_MS,
    socketTimeout: DEADLINE_MS,
    // Otherwise whoever sits in between could have the password for the asking.
    requireTLS: Boolean(given.auth) && !isNear,
    url,
    pool: true,
  });

  async function inTime(
    work: (signal: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    const late = new AbortController();
    const cancel = afterAwake(DEADLINE_MS, () => late.abort());
    try {
      await work(late.signal);
    } catch (error) {
      throw faultOf(error as Error, given.auth);
    } finally {
      cancel();
    }
  }

  return {
    send: (message) =>
      inTime((signal) => transport.sendMail({ ...message, signal })),
    check: () => inTime(() => transport.verify()),
    close: () => transport.close(),
  };
}
