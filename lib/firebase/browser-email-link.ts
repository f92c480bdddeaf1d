import { sendSignInLinkToEmail, signInWithEmailLink } from 'firebase/auth';
import { fetchJson } from '@/lib/shared/fetch';
import { browserApp } from './browser-app';
import { browserAuth } from './browser-auth';

/** The Auth emulator lists the links that it has made. */
export async function localLink(email: string, url: string): Promise<string> {
  const { authHost, options } = await browserApp();
  const { oobCodes } = await fetchJson<{
    oobCodes: { email: string; oobCode: string }[];
  }>(`http://${authHost}/emulator/v1/projects/${options.projectId}/oobCodes`);
  const oobCode =
    oobCodes.findLast((sent) => sent.email === email)?.oobCode ?? '';
  return `${url}&${new URLSearchParams({ mode: 'signIn', apiKey: options.apiKey ?? '', oobCode })}`;
}

/** Has Firebase mail a link that leads to `url`. */
export async function sendLink(email: string, url: string): Promise<void> {
  await sendSignInLinkToEmail(await browserAuth(), email, {
    url,
    handleCodeInApp: true,
  });
}

export async function signInByLink(email: string, link: string): Promise<void> {
  await signInWithEmailLink(await browserAuth(), email, link);
}
