import { expect } from 'playwright/test';
import { readCaught } from '@/lib/platform/mail/caught';
import type { Site } from './site-process';

// What a site's own mail server has caught. With no `site`, it is the shared site's.

/** Newest first. */
export const mailTo = (address: string, site?: Site) =>
  readCaught((site?.env ?? process.env).LOCAL_MAILBOX).filter(
    ({ to }) => to.toLowerCase() === address.toLowerCase(),
  );

/** Waits for an email whose subject or text matches, and gives the newest, with the addresses in its text. */
export async function waitForMail(address: string, words = /./, site?: Site) {
  const find = () =>
    mailTo(address, site).find(({ subject, text }) =>
      words.test(`${subject}\n${text}`),
    );
  await expect.poll(find, `an email to ${address}`).toBeDefined();
  const mail = find();
  return { ...mail, links: mail.text.match(/https?:\/\/[^\s<>]+/g) ?? [] };
}
