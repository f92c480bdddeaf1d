import { blankPdf } from '../blank-pdf';

export async function furnish({ word, admin, member, write }) {
  const lesson = `/api/lessons/foundations/${word}`;
  const record = `/api/enrolments/foundations_${member.uid}`;
  const studies = '/api/studies/foundations';
  const group = `/api/classes/${word}`;
  const pdf = await blankPdf(1);

  await write(
    admin,
    'PUT',
    `/api/lesson-files/foundations/reading/${word}?name=a.pdf`,
    pdf,
  );
  await write(admin, 'PUT', lesson, {
    title: word,
    content: 'Read it *slowly*.',
    markdown: true,
    readings: [
      { kind: 'link', source: 'example.org', note: '' },
      { kind: 'file', source: word, note: word },
    ],
    recording: null,
    dueDays: 7,
    draft: false,
    basedOn: null,
  });
  await write(admin, 'PATCH', '/api/lessons/foundations', {
    item: `lesson-${word}`,
    before: 'work-synopsis',
  });
  await write(admin, 'PUT', group, {
    name: `Class ${word}`,
    program: 'foundations',
    start: '2090-03-05',
    ended: false,
    added: [`foundations_${member.uid}`],
    removed: [],
    basedOn: null,
  });
  await write(admin, 'PATCH', group, { seated: true });
  await write(admin, 'PUT', `${group}/meetings/${word}`, {
    title: 'Sample class meeting',
    date: '2091-03-05',
    startTime: '18:00',
    endTime: '19:00',
    zone: 'America/Chicago',
    online: true,
    joinUrl: 'example.org/class',
    basedOn: null,
  });
  await write(admin, 'PATCH', `${group}/meetings/${word}`, {
    cancelled: false,
  });
  await write(admin, 'PATCH', `${record}/course`, {
    item: `lesson-${word}`,
    day: '2090-04-01',
  });
  await write(admin, 'PUT', `${record}/mentor`, { mentor: admin.uid });
  await write(admin, 'PUT', `${record}/marked/${word}?name=a.pdf`, pdf);
  await write(admin, 'POST', `${record}/notes`, { id: word, text: word });
  await write(member, 'PUT', `${studies}/zone`, { zone: 'Europe/Athens' });
  await write(member, 'PUT', `${studies}/lessons/${word}`, { done: true });
  await write(member, 'POST', `${record}/messages`, { id: word, text: word });
  await write(admin, 'PATCH', `${record}/messages`, { seen: 1e14 });
  return [
    lesson,
    `${lesson}/files/${word}`,
    '/api/lessons/foundations',
    ...['course', 'mentor', 'messages', 'notes'].map(
      (part) => `${record}/${part}`,
    ),
    '/api/students/candidates?program=foundations',
    '/api/students/export?program=foundations',
  ];
}
