import { sendSignInLinkToEmail, signInWithEmailLink } from 'firebase/auth';
import { fetchJson } from '@/lib/shared/fetch';
import { browserApp } from './browser-app';
import { browserAuth } from './browser-auth';

/** The Auth emulator sends no mail, and lists what it would have sent. */
async function unsentLink(email: string, url: string): Promise<string> {
  const { authHost, options } = await browserApp();
  const { oobCodes } = await fetchJson<{
    oobCodes: { email: string; oobCode: string }[];
  }>(`http://${authHost}/emulator/v1/projects/${options.projectId}/oobCodes`);
  const oobCode =
    oobCodes.findLast((sent) => sent.email === email)?.oobCode ?? '';
  return `${url}&${new URLSearchParams({ mode: 'signIn', apiKey: options.apiKey ?? '', oobCode })}`;
}

/** Mails a link that leads to `url`. On the local backend it returns the link instead. */
export async function sendLink(
  email: string,
  url: string,
): Promise<string | undefined> {
  await sendSignInLinkToEmail(await browserAuth(), email, {
    url,
    handleCodeInApp: true,
  });
  return process.env.BUILT_FOR === 'local' ? unsentLink(email, url) : undefined;
}

export async function signInByLink(email: string, link: string): Promise<void> {
  await signInWithEmailLink(await browserAuth(), email, link);
}
