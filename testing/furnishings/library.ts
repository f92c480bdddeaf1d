export async function furnish({ word, admin, write }) {
  await write(admin, 'PUT', `/api/admin/library/${word}`, {
    title: word,
    names: [word],
    credit: 'A sample.',
    rights: 'Public domain.',
    membersOnly: false,
    text: '1. Peace.\n2. Light.',
    division: 'auto',
    joinLines: false,
    basedOn: null,
  });
  const file = Buffer.from('1. Peace.');
  await write(admin, 'POST', '/api/admin/library-file?name=a.txt', file);
  return [
    `/api/admin/library/${word}`,
    `/api/library/${word}`,
    `/api/library/${word}/2?citedBy`,
  ];
}
