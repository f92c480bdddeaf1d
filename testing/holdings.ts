import { getAuth } from 'firebase-admin/auth';
import { getStorage } from 'firebase-admin/storage';
import { PDFDocument } from 'pdf-lib';
import { PUT as saveCleric } from '@/app/api/admin/clergy/[id]/route';
import { POST as recordCredential } from '@/app/api/admin/credentials/route';
import { POST as decide } from '@/app/api/enrolments/[id]/route';
import { POST as report } from '@/app/api/reports/route';
import { POST as apply } from '@/app/api/studies/[program]/route';
import { PUT as handIn } from '@/app/api/studies/[program]/work/[id]/route';
import { receiveEnquiry } from '@/lib/features/contact/server';
import { adminApp } from '@/lib/firebase/admin';
import { COLLECTIONS } from '@/lib/site/records';
import { setStanding } from './administration';
import { storedMessage } from './chat';
import { newMember, type Person, unique } from './people';
import { upload } from './pictures';
import { edit, publish, save } from './posts';
import { changeProfile } from './profiles';
import { uploadRecording } from './recordings';
import { call } from './requests';
import { liking } from './rooms';
import { document, node, storedValue } from './stored';

async function ok(request) {
  const { status, body } = await request;
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

async function study(as: Person, admin: Person, word: string) {
  const params = { program: 'foundations', id: unique() };
  const answers = { fullName: as.name, background: word, purpose: word };
  await ok(
    call(apply, {
      as,
      params,
      json: { ...answers, id: unique(), understood: true },
    }),
  );
  await ok(
    call(decide, {
      as: admin,
      params: { id: `foundations_${as.uid}` },
      json: { id: unique(), type: 'admitted', basedOn: 1 },
    }),
  );
  const pdf = await PDFDocument.create();
  pdf.addPage();
  const bytes = Buffer.from(await pdf.save());
  await ok(call(handIn, { as, params, query: { name: 'Γνῶσις.pdf' }, bytes }));
  return bytes;
}

/** A member who has used every part of the site. All that they wrote holds `word`. */
export async function busyMember(admin: Person) {
  const as = await newMember();
  const { uid, name, email } = as;
  const word = unique();
  const picture = (kind: string) => ok(upload(as, { kind }));

  await ok(changeProfile(as, { displayName: `Sample ${word}` }));
  await ok(
    changeProfile(as, {
      displayName: name,
      bio: word,
      photo: (await picture('profile')).url,
    }),
  );
  await ok(setStanding(admin, as, { role: 'faculty' }));
  const first = await publish(as, {
    title: word,
    topics: [word],
    picture: await picture('blog'),
    recording: await ok(uploadRecording(as)),
  });
  const post = await ok(edit(as, first, { content: 'And with you.' }));
  await ok(save(as, { title: word, publishAt: '2090-03-05T10:00:00Z' }));
  const message = await storedMessage(as, {
    text: word,
    imageUrl: (await picture('message')).url,
  });
  await node('/').update({
    [`chatState/${uid}/readUpTo`]: 1,
    [`onlineUsers/${uid}`]: { displayName: name, online: false },
  });
  await node('rateLimits/contact').remove();
  await receiveEnquiry(
    { name, email: email.toUpperCase(), message: word },
    new Headers(),
  );
  const coursework = await study(as, admin, word);

  const record = { date: '2020-01-06', email };
  await ok(
    call(recordCredential, {
      as: admin,
      json: {
        ...record,
        id: word.repeat(3),
        kind: 'award',
        holder: 'Sample Holder',
        award: 'Diploma',
      },
    }),
  );
  await ok(
    call(saveCleric, {
      as: admin,
      params: { id: unique() },
      json: {
        ...record,
        name: 'Sample Deacon',
        order: 'Deacon',
        received: 'Ordained',
        standing: 'good',
        consent: true,
      },
    }),
  );
  return { ...as, word, post, message, coursework };
}

/** One busy member likes the other's message and reports their post. */
export async function meet(as, other) {
  await node('/').update(liking('', as, other.message.split('/')[1]));
  await ok(
    call(report, {
      as,
      json: { kind: 'post', target: other.post.id, reason: as.word },
    }),
  );
}

const leaves = (path: string, value: unknown) =>
  value !== null && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, child]) =>
        leaves(`${path}/${key}`, child),
      )
    : [`${path} = ${value}`];

/** A line for every value in both databases, every file and every account. */
export async function everythingStored(): Promise<string[]> {
  const lines = leaves('', await storedValue('/'));
  for (const { name } of COLLECTIONS)
    for (const each of (await document(`${name}/any`).parent.get()).docs)
      lines.push(...leaves(each.ref.path, each.data()));
  const [files] = await getStorage(adminApp()).bucket().getFiles();
  const { users } = await getAuth(adminApp()).listUsers();
  return [
    ...lines,
    ...files.map(({ name }) => name),
    ...users.map(({ uid, email }) => `accounts/${uid} = ${email}`),
  ];
}

/** The lines that hold this person's uid, name, address or words. */
export function tracesOf({ uid, name, email, word }, lines: string[]) {
  const marks = [uid, name.split(' ')[1], email, word].filter(Boolean);
  return lines.filter((line) => marks.some((mark) => line.includes(mark)));
}
