import 'server-only';
import { addressKey } from './retired';

/** The same for the spellings that providers bring to one inbox, as a.b+c@gmail.com and ab@gmail.com. For limits only, since they may be two people. */
export function inboxKey(address: string): string {
  const [name = '', host = ''] = address.toLowerCase().split('@');
  return addressKey(
    `${name.replace(/\+.*|\./g, '')}@${host.replace(/^googlemail\./, 'gmail.')}`,
  );
}
