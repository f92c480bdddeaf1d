import { request } from './every-route';
import { emptyQueues } from './jobs';
import { openMailbox } from './mailbox';
import { newMember, unique } from './people';
import { node, storedValue } from './stored';

export const ANNOUNCEMENTS = '/api/admin/announcements';

/** For a file of tests: a mail server, and a site whose only member is an administrator who wants no email. */
export function listSite(options = {}) {
  const site = { admin: undefined, mailbox: undefined };
  beforeAll(async () => {
    site.admin = await newMember({ role: 'admin' });
    await request(site.admin, 'PATCH', '/api/notices/choices', {
      channels: { announcement: 'none' },
    });
  });
  beforeEach(async () => {
    const { uid } = site.admin;
    await node('/').update({
      members: { [uid]: await storedValue(`members/${uid}`) },
      followers: null,
      mailSent: null,
      'rateLimits/follows': null,
    });
    await emptyQueues();
    site.mailbox = await openMailbox(options);
  });
  afterEach(() => site.mailbox.close());

  const importing = (list: string, name = '') =>
    request(
      site.admin,
      'POST',
      `/api/admin/followers?consent=yes&name=${name}`,
      Buffer.from(list),
    );

  return Object.assign(site, {
    importing,
    /** Gives their addresses. */
    async addFollowers(count: number) {
      const addresses = Array.from(
        { length: count },
        () => `${unique()}@example.net`,
      );
      await importing(addresses.join('\n'));
      return addresses.sort();
    },
    async announce(fields = {}, id = unique()) {
      const sent = {
        title: id,
        content: 'Vespers is at *six*.',
        to: 'everyone',
      };
      const path = `${ANNOUNCEMENTS}/${id}`;
      const answer = await request(site.admin, 'PUT', path, {
        ...sent,
        ...fields,
      });
      return { ...answer, id, path };
    },
    async listed(id: string) {
      const { body } = await request(site.admin, 'GET', ANNOUNCEMENTS);
      return body.items.find((each) => each.id === id || each.title === id);
    },
    /** Who was emailed since the last call. */
    emailed: () =>
      site.mailbox.messages
        .splice(0)
        .map(({ recipient }) => recipient)
        .sort(),
  });
}

/** The path at which a list email's one click unsubscribes. */
export function oneClickOf({ headerLines }) {
  const { line } = headerLines.find(({ key }) => key === 'list-unsubscribe');
  const { pathname, search } = new URL(/<(.+)>/s.exec(line)[1]);
  return pathname + search;
}
