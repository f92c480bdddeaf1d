import { POST } from '@/app/api/documents/route';
import { picturesIn } from '@/lib/platform/prose/pictures';
import { LIMITS } from '@/lib/shared/limits';
import { newMember } from '@/testing/people';
import { canvas, view } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';
import { node, storedFiles } from '@/testing/stored';
import { drawing, paragraph, styled, wordFile } from '@/testing/word-files';

const send = (as, bytes) =>
  call(POST, { as, bytes, query: { name: 'Lamp.docx' } });
const storedBy = ({ uid }) => storedFiles(`blogImages/${uid}`);

let pictures;
beforeAll(async () => {
  pictures = {
    'a.png': await canvas().png().toBuffer(),
    'b.png': await canvas(20, 20).png().toBuffer(),
    'bad.png': Buffer.from('Only text'),
    'clip.emf': Buffer.from('A drawing'),
  };
});
const showing = (names: string[], more = '') =>
  wordFile(names.map((name) => paragraph(drawing(name))).join('') + more, {
    pictures,
  });

test('pictures become the member’s own, and a bad one spoils nothing', async () => {
  const member = await newMember();
  const body = [
    paragraph(drawing('a.png', 'Red')) + styled('Caption', 'A field'),
    paragraph(drawing('bad.png')) + styled('Caption', 'Its caption'),
    paragraph(drawing('clip.emf') + drawing('a.png')),
  ];
  const answer = await send(member, wordFile(body.join(''), { pictures }));
  const [url] = picturesIn(answer.body.content);
  expect(answer.body).toEqual({
    title: 'Lamp',
    content: `![Red](${url}#40x30 "A field")\n\nIts caption\n\n![](${url}#40x30)`,
    notes: [
      expect.stringMatching(/^Picture 2 was left out.*not a picture/),
      expect.stringMatching(/^Picture 3 was left out.*Save as Picture/),
    ],
  });
  expect(await storedBy(member)).toEqual([url.replace('/media/', '')]);
  expect((await view(url)).status).toBe(200);
});

test('pictures past a post’s limit are named, and not stored', async () => {
  const member = await newMember();
  const names = [
    ...Array(LIMITS.postPictures).fill('a.png'),
    ...Array(3).fill('b.png'),
  ];
  const { body } = await send(member, showing(names));
  expect(body.notes).toEqual([
    'Pictures 51 to 53 were left out. A post can have 50 pictures.',
  ]);
  expect(await storedBy(member)).toHaveLength(1);
});

test('a text that is too long once it is Markdown stores nothing', async () => {
  const member = await newMember();
  const file = showing(['a.png'], paragraph('a'.repeat(LIMITS.post - 10)));
  expect(await send(member, file)).toMatchObject(refusal(413, 'too long'));
  expect(await storedBy(member)).toEqual([]);
});

test('the file and each picture count as uploads', async () => {
  const member = await newMember();
  await node(`rateLimits/uploads/${member.uid}`).set(
    Object.fromEntries(
      Array.from({ length: LIMITS.uploadsPerHour - 2 }, (_, at) => [
        `turn:0:${at}`,
        Date.now(),
      ]),
    ),
  );
  const file = showing(['a.png', 'b.png']);
  expect((await send(member, file)).body.notes).toEqual([
    expect.stringMatching(/^Picture 2 was left out. You can upload 60/),
  ]);
  expect(await send(member, file)).toMatchObject(refusal(429));
});

test('a visitor is refused, and so is a member suspended while the file travels', async () => {
  const [member, file] = [await newMember(), showing(['a.png'])];
  expect(await send(undefined, file)).toMatchObject(refusal(401));
  const slow = new ReadableStream(
    {
      async pull(stream) {
        await node(`members/${member.uid}/status`).set('suspended');
        stream.enqueue(file);
        stream.close();
      },
    },
    { highWaterMark: 0 },
  );
  expect(await send(member, slow)).toMatchObject(refusal(403));
  expect(await storedBy(member)).toEqual([]);
});

test('a request that was cancelled leaves no picture', async () => {
  const member = await newMember();
  const request = new Request('http://localhost/', {
    method: 'POST',
    headers: { authorization: `Bearer ${member.token}` },
    body: showing(['a.png', 'b.png']),
    signal: AbortSignal.abort(),
  });
  expect((await POST(request, { params: Promise.resolve({}) })).status).toBe(
    400,
  );
  expect(await storedBy(member)).toEqual([]);
});
