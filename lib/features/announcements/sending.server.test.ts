import { ANNOUNCEMENTS, listSite } from '@/testing/announcements';
import { request } from '@/testing/every-route';
import { setClockAhead, sweep } from '@/testing/jobs';
import { choose, noticesOf } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { edit, open, publish, save } from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { publicBanner } from './banner';
import { latestAnnouncements, publicAnnouncement } from './reading';

const site = listSite();
const inADay = () => new Date(Date.now() + 86_400_000).toISOString();

test('it goes once to each who should get it, as many as were counted', async () => {
  const [member, both, declining, earlier, suspended] = await Promise.all(
    [{}, {}, {}, {}, { status: 'suspended' }].map(newMember),
  );
  await choose(both, { discreet: true });
  await choose(declining, { channels: { announcement: 'none' } });
  await node(`noticeChoices/${earlier.uid}`).remove();
  const [follower] = await site.addFollowers(1);
  await site.importing(
    [both, declining, suspended]
      .map(({ email }) => email.toUpperCase())
      .join('\n'),
  );
  expect(
    (await request(site.admin, 'GET', '/api/admin/audience')).body,
  ).toMatchObject({
    members: 2,
    everyone: 4,
    followers: 4,
    canSendMail: true,
  });

  const forMembers = await site.announce({ to: 'members' });
  expect(site.emailed()).toEqual([member.email, both.email].sort());
  expect(await publicAnnouncement(forMembers.id)).toBeNull();
  const card = async (id) =>
    (await request(null, 'GET', `/share/announcements/${id}`)).status;
  for (const id of [forMembers.id, 'a.b$', '%00'])
    expect(await card(id)).toBe(404);
  expect(await noticesOf(earlier)).toMatchObject([
    { title: forMembers.id, detail: 'Vespers is at six.' },
  ]);
  const read = (as) =>
    request(as, 'GET', `/api/announcements/${forMembers.id}`);
  expect(
    (await Promise.all([member, suspended, undefined].map(read))).map(
      ({ status }) => status,
    ),
  ).toEqual([200, 403, 401]);

  const id = unique();
  const fields = { title: 'Feast <b>\r\nBcc: a@example.com' };
  const answers = await Promise.all(
    [1, 2].map(() => site.announce(fields, id)),
  );
  expect(answers).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect(await site.announce({ title: 'Other' }, id)).toMatchObject(
    refusal(409),
  );
  await sweep();
  const [plain] = site.mailbox.to(follower);
  expect(plain.subject).toBe('Feast <b> Bcc: a@example.com');
  expect(plain.html).toMatch(/Feast &#60;b&#62;.*<em[^>]*>six<\/em>/s);
  expect(site.mailbox.to(both.email)[0].subject).not.toContain('Feast');
  expect(site.emailed()).toEqual(
    [member.email, both.email, suspended.email, follower].sort(),
  );
  expect((await site.listed(id)).progress).toMatchObject({
    state: 'done',
    total: 4,
    sent: 4,
  });
  expect(await publicAnnouncement(id)).toMatchObject({ id });
  expect(await card(id)).toBe(200);
});

test('only editors and administrators announce, and only administrators see followers', async () => {
  const [member, faculty, editor, suspended] = await Promise.all(
    [
      {},
      { role: 'faculty' },
      { role: 'editor' },
      { role: 'admin', status: 'suspended' },
    ].map(newMember),
  );
  const words = { title: 'Feast', content: 'At six.' };
  const path = `${ANNOUNCEMENTS}/${unique()}`;
  const tries = [
    ['PUT', path, { ...words, to: 'everyone' }],
    ['PATCH', path, { stopped: true }],
    ['DELETE', path],
    ['GET', ANNOUNCEMENTS],
    ['POST', ANNOUNCEMENTS, {}],
    ['GET', '/api/admin/audience'],
    ['POST', '/api/admin/announcement-test', words],
  ].map((each) => [[member, faculty, suspended], ...each]);
  for (const each of [
    ['GET', '/api/admin/followers'],
    ['GET', '/api/admin/followers.csv'],
    ['POST', '/api/admin/followers?consent=yes', Buffer.from('a@example.org')],
    ['DELETE', '/api/admin/followers/any'],
  ])
    tries.push([[member, faculty, editor, suspended], ...each]);
  for (const [people, ...sent] of tries)
    for (const as of [undefined, ...people])
      expect([sent, (await request(as, ...sent)).status]).toEqual([
        sent,
        as ? 403 : 401,
      ]);
  expect(await save(faculty, { emailIt: true })).toMatchObject(refusal(403));
  expect(site.emailed()).toEqual([]);

  await request(editor, 'POST', '/api/admin/announcement-test', words);
  expect(site.mailbox.messages).toMatchObject([
    { recipient: editor.email, subject: 'Test: Feast' },
  ]);
});

test('a banner shows to its audience until its date, or until it is taken down', async () => {
  const membersBanner = async () =>
    (await request(site.admin, 'GET', '/api/banner')).body.banner;
  const own = await site.announce({ to: 'members', bannerUntil: inADay() });
  expect(await publicBanner()).toBeNull();
  expect(await membersBanner()).toMatchObject({ title: own.id });
  expect(await request(undefined, 'GET', '/api/banner')).toMatchObject(
    refusal(401),
  );

  const first = await site.announce({ bannerUntil: inADay() });
  const second = await site.announce({ bannerUntil: inADay() });
  await request(site.admin, 'PATCH', first.path, { bannerUntil: null });
  expect(await publicBanner()).toMatchObject({ title: second.id });
  const clock = setClockAhead(86_401_000);
  expect(await publicBanner()).toBeNull();
  clock.mockRestore();
  await request(site.admin, 'PATCH', second.path, { bannerUntil: null });
  expect(await publicBanner()).toBeNull();
  expect(
    await site.announce({ bannerUntil: '2020-01-01T00:00:00Z' }),
  ).toMatchObject(refusal(400, 'Choose a day'));

  await request(site.admin, 'DELETE', own.path);
  expect(await site.announce({ to: 'members' }, own.id)).toMatchObject(
    refusal(409),
  );
  expect(await membersBanner()).toBeNull();
  expect(JSON.stringify(await noticesOf(site.admin))).not.toContain(own.id);
  const latest = (await latestAnnouncements()).map(({ id }) => id);
  expect(latest.slice(0, 2)).toEqual([second.id, first.id]);
  expect(latest).not.toContain(own.id);
});

test('a post is emailed once, when it appears, whatever is done to it afterwards', async () => {
  const follower = await site.addFollowers(1);
  const fields = {
    id: unique(),
    title: unique(),
    editor: unique(),
    emailIt: true,
  };
  await publish(site.admin, fields);
  expect(site.mailbox.messages).toMatchObject([
    {
      subject: fields.title,
      text: expect.stringContaining(`/posts/${fields.title}`),
    },
  ]);
  const post = await publish(site.admin, fields);
  const { body: draft } = await edit(site.admin, post, { draft: true });
  expect(await edit(site.admin, draft, { emailIt: true })).toMatchObject({
    status: 200,
  });
  await sweep();
  expect(site.emailed()).toEqual(follower);

  const editor = await newMember({ role: 'editor' });
  const later = {
    emailIt: true,
    publishAt: new Date(Date.now() + 60_000).toISOString(),
  };
  const [kept, unticked] = [
    await publish(site.admin, later),
    await publish(site.admin, later),
  ];
  await edit(site.admin, kept, { draft: true, title: 'Amended' });
  await edit(site.admin, unticked, { draft: true, emailIt: false });
  const demoted = await publish(editor, later);
  await node(`members/${editor.uid}/role`).set('member');
  await sweep();
  expect(site.emailed()).toEqual([]);
  setClockAhead(61_000);
  await sweep();
  expect((await open(editor, demoted)).body.slug).not.toBe('');
  expect(site.mailbox.to(follower[0])).toMatchObject([{ subject: 'Amended' }]);
});
