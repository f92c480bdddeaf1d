import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import sharp from 'sharp';
import { blankPdf } from './blank-pdf';
import { mp3 } from './sounds';
import { paragraph, run, wordFile } from './word-files';

interface Setting {
  /** Letters only. It stands in every title and id. */
  word: string;
  admin;
  member;
  /** Makes a request, and gives its status and its parsed body. */
  request;
  database;
}

const MORE = path.join(__dirname, 'furnishings');

/** Each file there furnishes one feature, and gives the addresses at which its records can be read. */
const furnishings = () =>
  readdirSync(MORE).map(
    (file) => createRequire(__filename)(path.join(MORE, file)).furnish,
  );

/**
 * Gives a site one record of every kind, through its own API.
 * Returns the requests that did it, and the addresses at which the records can be read.
 */
export async function furnish(setting: Setting) {
  const { word, admin, member, request, database } = setting;
  const writes = [];
  async function write(as, method, address, body) {
    const answer = await request(as, method, address, body);
    if (answer.status !== 200)
      throw new Error(`${method} ${address}: ${JSON.stringify(answer.body)}`);
    writes.push({ method, address, body });
    return answer.body;
  }

  const jpeg = await sharp({
    create: { width: 40, height: 30, channels: 3, background: 'teal' },
  })
    .jpeg()
    .toBuffer();
  const upload = `/api/pictures/blog/${word}?name=a.jpg`;
  const picture = await write(member, 'PUT', upload, jpeg);
  const sound = `/api/recordings/${word}`;
  const recording = await write(member, 'PUT', sound, mp3(1));
  const homily = wordFile(paragraph(run(word)));
  await write(member, 'POST', '/api/documents?name=a.docx', homily);
  const post = {
    title: word,
    content: 'Peace be *with* you.',
    markdown: true,
    picture,
    alt: 'Teal',
    topics: [word],
    recording,
    publishAt: null,
    draft: false,
    basedOn: null,
    editor: word,
  };
  await write(member, 'PUT', `/api/posts/${word}`, post);
  await write(member, 'PUT', `/api/posts/${word}-draft`, {
    ...post,
    picture: null,
    draft: true,
  });
  await write(member, 'PUT', `/api/posts/${word}-draft`, {
    ...post,
    content: 'Peace be with *you*.',
    picture: null,
    publishAt: '2090-03-05T10:00:00-06:00',
  });
  await write(member, 'PATCH', '/api/profile', {
    displayName: word,
    bio: 'A reader.',
    email: member.email,
    website: 'example.org',
    links: 'example.com',
    photo: null,
    emailAudience: 'everyone',
    hidden: false,
    appearOffline: false,
  });
  await write(member, 'POST', '/api/session', { name: word });

  const now = Date.now();
  await database.ref().update({
    [`messages/${word}`]: {
      text: word,
      sender: word,
      avatar: '',
      uid: member.uid,
      timestamp: now,
      editedAt: now,
      replyTo: word,
      imageUrl: picture.url,
      imageWidth: 40,
      imageHeight: 30,
      likes: { [admin.uid]: true },
    },
    [`onlineUsers/${member.uid}`]: {
      displayName: word,
      photoURL: '',
      online: true,
      connections: { tab: now },
    },
    [`chatState/${member.uid}`]: {
      readUpTo: now,
      lastSent: { id: word, at: now },
    },
  });
  await write(admin, 'POST', '/api/reports', {
    kind: 'message',
    target: word,
    reason: word,
  });
  await write(member, 'POST', '/api/contact', {
    name: word,
    email: member.email,
    message: word,
    trap: '',
  });

  const event = `/api/admin/events/${word}`;
  await write(admin, 'PUT', event, {
    title: word,
    description: 'Vespers.',
    date: '2090-03-05',
    startTime: '10:00',
    endTime: '11:00',
    zone: 'America/Chicago',
    repeat: 'weekly',
    until: '2090-03-19',
    online: true,
    venue: '',
    address: '',
    joinUrl: 'example.org',
    membersOnly: true,
    basedOn: null,
  });
  await write(admin, 'PATCH', event, { cancelled: true, date: '2090-03-12' });
  await write(admin, 'PUT', `/api/admin/clergy/${word}`, {
    name: word,
    order: 'Deacon',
    parish: '',
    received: 'Ordained',
    date: '2020-01-01',
    standing: 'good',
    email: member.email,
    consent: true,
    basedOn: null,
  });
  await write(member, 'PUT', '/api/account/clergy', { consent: true });
  const { code } = await write(admin, 'POST', '/api/admin/credentials', {
    id: word.padEnd(20, '0'),
    kind: 'award',
    holder: word,
    award: 'Sample award',
    date: '2020-01-01',
    email: member.email,
  });
  await write(admin, 'PATCH', `/api/admin/credentials/${code}`, {
    revoked: false,
  });
  await write(admin, 'PATCH', `/api/admin/members/${member.uid}`, {
    role: 'member',
    status: 'active',
  });
  await write(admin, 'PUT', '/api/admin/membership', { approval: false });

  const answers = { fullName: word, place: '', background: 'a', purpose: 'b' };
  const studies = '/api/studies/foundations';
  const enrolment = `/api/enrolments/foundations_${member.uid}`;
  await write(member, 'PUT', studies, answers);
  await write(member, 'POST', studies, {
    ...answers,
    id: 'applied',
    understood: true,
  });
  await write(admin, 'POST', enrolment, {
    id: 'admitted',
    basedOn: 1,
    type: 'admitted',
    message: 'Welcome.',
  });
  const work = `${studies}/work/essay?name=a.pdf`;
  await write(member, 'PUT', work, await blankPdf(1));

  const reads = [
    picture.url,
    recording.url,
    enrolment,
    `${enrolment}/files/essay`,
    `/api/credentials/${code}/certificate`,
    `/api/events/${word}/joining`,
    `/api/events/${word}/link`,
    `/api/feed/post?slug=${word}`,
    `/api/posts/${word}`,
    `/api/posts/${word}-draft/versions`,
    `/api/topics?q=${word}`,
    `/api/profile/handle?handle=${word}`,
    `/api/profiles/${member.uid}`,
    `/seminary/events/${word}/event.ics`,
    `/share/posts/${word}`,
    `/topics/${word}/feed.xml`,
  ];
  for (const more of furnishings())
    reads.push(...(await more({ ...setting, write })));
  return { writes, reads, code };
}
