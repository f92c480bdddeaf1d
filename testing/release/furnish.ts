import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { auth, database, disconnect } from '../../e2e/backend';
import {
  ANSWERS,
  APPLICATION,
  CLERIC,
  CREDENTIAL,
  enquiry,
  EVENT,
  POST,
  PROFILE,
} from './bodies';
import { person } from './caller';
import type { OpenSite } from './open-site';

const PEOPLE = [
  'bishop',
  'teacher',
  'member',
  'applicant',
  'suspended',
  'barred',
  'leaver',
];

const earlierPost = (title: string) => ({
  title,
  content: 'From an earlier site.',
  authorId: 'earlier-author',
  authorDisplayName: 'Sample Author',
  date: '2020-01-02T03:04:05.000Z',
});

async function writeInputs(release: string) {
  // Wide enough to be given both smaller copies.
  await sharp({
    create: { width: 1000, height: 100, channels: 3, background: 'teal' },
  }).toFile(path.join(release, 'picture.jpg'));
  const pdf = await PDFDocument.create();
  pdf.addPage();
  writeFileSync(path.join(release, 'work.pdf'), await pdf.save());
  const blogPosts = {
    kept: earlierPost('Sample import'),
    removed: earlierPost('Sample removed import'),
  };
  const message = {
    text: 'A sample from an earlier site.',
    sender: 'Sample Author',
    uid: 'earlier-author',
    timestamp: '2020-01-02T03:04:05Z',
  };
  writeFileSync(
    path.join(release, 'export.json'),
    JSON.stringify({ blogPosts, messages: { earlier: message } }),
  );
}

/** What browsers write for themselves, and what only an interruption or an earlier site leaves. */
function nodesBeyondTheApi(uids, picture) {
  const now = Date.now();
  const from = (as: string, text: string, timestamp: number) => ({
    text,
    sender: person(as).name,
    avatar: '',
    uid: uids[as],
    timestamp,
  });
  return {
    'messages/question': {
      ...from('teacher', 'A sample question.', now - 2000),
      likes: { [uids.member]: true },
    },
    'messages/reply': {
      ...from('member', 'A sample reply.', now - 1000),
      editedAt: now,
      replyTo: 'question',
      imageUrl: picture.url,
      imageWidth: picture.width,
      imageHeight: picture.height,
      likes: { [uids.teacher]: true },
    },
    [`chatState/${uids.member}`]: {
      readUpTo: now,
      lastSent: { id: 'reply', at: now - 1000 },
    },
    [`onlineUsers/${uids.teacher}`]: {
      displayName: person('teacher').name,
      photoURL: '',
      online: true,
      lastActive: new Date(now).toISOString(),
      connections: { 'sample-tab': now },
    },
    [`members/${uids.leaver}/status`]: 'leaving',
    [`deletions/${uids.leaver}`]: 'earlier',
    'locks/standing': { holder: 'sample-holder', until: now },
    'blogPosts/unmigrated': earlierPost('Sample unmigrated post'),
  };
}

/** Gives an empty site one record of every kind, and returns the ids that the site chose. */
export async function furnish(open: OpenSite, release: string) {
  const { site, forwarder, ask, run } = open;
  async function send(as: string, call: string, body?, file?: string) {
    const answer = await ask({ as, call, body, file });
    if (answer.status >= 300)
      throw new Error(`${call}: ${JSON.stringify(answer)}`);
    return answer.body;
  }
  const admin = (method: string, address: string, body?) =>
    send('bishop', `${method} /api/admin/${address}`, body);
  const upload = (as: string, address: string, file: string) =>
    send(as, `PUT /api/${address}?name=${file}`, undefined, file);
  const picture = (kind: string) =>
    upload('member', `pictures/${kind}/sample`, 'picture.jpg');

  await writeInputs(release);
  const uids: Record<string, string> = {};
  for (const as of PEOPLE) {
    await send(as, 'POST /api/session', {});
    uids[as] = (await auth().getUserByEmail(person(as).email)).uid;
  }
  await admin('PATCH', `members/${uids.teacher}`, { role: 'faculty' });
  for (const as of ['suspended', 'barred'])
    await admin('PATCH', `members/${uids[as]}`, { status: 'suspended' });
  await send('barred', 'DELETE /api/account');
  await admin('PUT', 'membership', { approval: true });
  await send('pending', 'POST /api/session', {});

  const pictures = {
    blog: await picture('blog'),
    message: await picture('message'),
    profile: await picture('profile'),
  };
  // The name that is given up stays as an address.
  await send('member', 'PATCH /api/profile', { displayName: 'Sample Former' });
  await send('member', 'PATCH /api/profile', {
    ...PROFILE,
    photo: pictures.profile.url,
  });
  const post = await send('member', 'PUT /api/posts/published', {
    ...POST,
    picture: pictures.blog,
    alt: 'A teal field',
  });
  await send('member', 'PUT /api/posts/draft', {
    ...POST,
    title: 'Sample draft',
    draft: true,
  });
  const imported = await run('import', path.join(release, 'export.json'));
  if (imported.code !== 0) throw new Error(imported.output);
  await admin('DELETE', 'posts/removed');

  const nodes = database(site);
  await nodes.ref().update(nodesBeyondTheApi(uids, pictures.message));
  const sortKey = (await nodes.ref('blogPosts/published/sortKey').get()).val();
  await disconnect(site);
  await send('member', 'POST /api/reports', {
    kind: 'message',
    target: 'question',
    reason: 'A sample reason.',
  });

  forwarder.accepting = true;
  await send('', 'POST /api/contact', enquiry('A sample that was forwarded.'));
  forwarder.accepting = false;
  await send('', 'POST /api/contact', enquiry('A sample that failed.'));

  await admin('PUT', 'events/vespers', EVENT);
  await admin('PATCH', 'events/vespers', {
    cancelled: true,
    date: '2090-03-12',
  });
  await admin('PUT', 'clergy/deacon', CLERIC);
  const past = await admin('POST', 'credentials', CREDENTIAL);

  for (const as of ['member', 'applicant'])
    await send(as, 'POST /api/studies/foundations', APPLICATION);
  await send('member', 'PUT /api/studies/certificate', ANSWERS);
  const enrolment = `/api/enrolments/foundations_${uids.member}`;
  async function decide(type: string, fields) {
    const { version } = await send('teacher', `GET ${enrolment}`);
    const decision = { id: type, type, basedOn: version, ...fields };
    await send('teacher', `POST ${enrolment}`, decision);
  }
  await decide('admitted', { message: 'A sample welcome.' });
  await upload('member', 'studies/foundations/work/first', 'work.pdf');
  await decide('returned', { message: 'A sample correction.' });
  await upload('member', 'studies/foundations/work/second', 'work.pdf');
  await decide('accepted', { message: 'Sample praise.' });
  await decide('tuition', { tuition: 'paid' });
  await decide('issued', { holder: 'Sample Student', date: '2021-02-03' });

  const items = async (list: string) => (await admin('GET', list)).items;
  const issued = (await items('credentials')).find(
    ({ holder }) => holder === 'Sample Student',
  );
  return {
    uids,
    pictures,
    post: { ...post, sortKey },
    codes: { issued: issued.code, past: past.code },
    report: (await items('reports'))[0].id,
    forwarded: (await items('inbox'))[1].id,
  };
}

export type Furnished = Awaited<ReturnType<typeof furnish>>;
