import { SMTPServer } from 'smtp-server';
import { listen, LOOPBACK } from '../../local/process/ports';

export interface MailSink {
  url: string;
  /** When each whole message was taken, by recipient. */
  arrivals: Map<string, number[]>;
  stop: () => Promise<void>;
}

/** An SMTP server that only notes the time, since parsing would take the processor from the site. */
export async function startMailSink(): Promise<MailSink> {
  const arrivals = new Map<string, number[]>();
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(message, { envelope }, done) {
      message.resume().on('end', () => {
        for (const { address } of envelope.rcptTo)
          arrivals.set(address, [
            ...(arrivals.get(address) ?? []),
            performance.now(),
          ]);
        done();
      });
    },
  });
  server.on('error', () => undefined);
  return {
    url: `smtp://${LOOPBACK}:${await listen(server.server, 0)}`,
    arrivals,
    stop: () => new Promise((done) => server.close(done)),
  };
}
