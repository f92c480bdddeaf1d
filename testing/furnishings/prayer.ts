export async function furnish({ word, admin, member, write }) {
  const prayer = `/api/prayers/${word}`;
  await write(member, 'PUT', prayer, {
    text: word,
    to: 'members',
    named: false,
    aloud: false,
    standIn: false,
  });
  await write(member, 'PATCH', prayer, {
    text: word,
    named: true,
    aloud: true,
    closed: false,
  });
  await write(admin, 'PUT', `${prayer}/prayed`, { prayed: true });
  await write(member, 'POST', `${prayer}/news`, { id: word, text: word });
  await write(member, 'POST', '/api/ask-for-prayer', {
    name: word,
    text: word,
    aloud: true,
    trap: '',
  });
  return ['/api/prayers?list=members'];
}
