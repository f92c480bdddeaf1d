import { absentMember } from './accounts';
import { database } from './backend';
import { unique } from './fixtures';
import { test as base } from './own-site';
import { publish } from './posts';
import type { Site } from './site-process';

const LONG_WORD = 'Pneumatikos'.repeat(5);

/** One or two of every kind of record, with words long enough to burst a narrow screen. */
async function fill(site: Site) {
  const [admin, member] = await Promise.all([
    absentMember({
      site,
      name: 'Sample Administrator',
      email: 'admin@example.org',
    }),
    absentMember({
      site,
      name: 'Sample Member',
      email: `${LONG_WORD.toLowerCase()}@example.org`,
    }),
  ]);
  const post = await publish(member, {
    title: 'On the lamp',
    content: `# Light\n\nA **lamp** is lit, says [one reader](example.org).\n\n> ${LONG_WORD}\n\n- Oil\n- Wick`,
    markdown: true,
  });
  const message = (author, text: string, fields = {}) => ({
    text,
    sender: author.name,
    uid: author.uid,
    avatar: '',
    timestamp: Date.now(),
    ...fields,
  });
  const apply = (program: string) =>
    member.callApi('POST', `/api/studies/${program}`, {
      id: unique(),
      fullName: member.name,
      background: `A reader of ${LONG_WORD}.`,
      purpose: 'To know.',
      understood: true,
    });
  await apply('foundations');
  const [{ code }] = await Promise.all([
    admin.callApi('POST', '/api/admin/credentials', {
      id: unique().repeat(3),
      kind: 'award',
      holder: member.name,
      award: 'Diploma in Ministry',
      date: '2001-05-23',
      email: member.email,
    }),
    apply('certificate'),
    admin.callApi('PUT', '/api/admin/events/liturgy', {
      title: 'Sunday liturgy',
      description: `All are welcome. ${LONG_WORD}`,
      date: '2094-03-07',
      startTime: '10:00',
      endTime: '11:00',
      zone: 'America/Chicago',
      repeat: 'weekly',
      online: true,
      joinUrl: `example.org/${LONG_WORD}`,
    }),
    admin.callApi('PUT', '/api/admin/clergy/priest', {
      name: member.name,
      order: 'Priest',
      parish: 'Sample Parish',
      received: 'Ordained',
      date: '1999-05-23',
      standing: 'good',
      email: member.email,
      consent: true,
    }),
    admin.callApi('POST', '/api/reports', {
      kind: 'post',
      target: post.id,
      reason: 'It is too short.',
    }),
    member.callApi('POST', '/api/contact', {
      name: member.name,
      email: member.email,
      message: LONG_WORD,
    }),
    database(site)
      .ref('messages')
      .set({
        first: message(admin, `Peace. https://example.org/${LONG_WORD}`, {
          likes: { [member.uid]: true },
        }),
        second: message(member, 'And with you.', { replyTo: 'first' }),
      }),
  ]);
  const { enrolments } = await member.callApi('GET', '/api/studies');
  const [admitted, waiting] = enrolments;
  await admin.callApi('POST', `/api/enrolments/${admitted.id}`, {
    id: unique(),
    type: 'admitted',
    basedOn: admitted.version,
    message: 'Welcome.',
  });
  return { admin, member, code, admitted, waiting };
}

type Filled = Awaited<ReturnType<typeof fill>>;

/** The shared site's lists are long and always changing, so each test fills a site of its own. */
export const test = base.extend<{ filled: Filled }>({
  filled: [
    async ({ site }, provide) => provide(await fill(site)),
    { auto: true },
  ],
});
