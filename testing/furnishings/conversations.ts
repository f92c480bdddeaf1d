export async function furnish({ word, admin, member, write, database }) {
  await write(member, 'PUT', '/api/account/conversations', {
    onlyClergy: true,
  });
  const { id } = await write(admin, 'POST', '/api/conversations', {
    with: member.uid,
  });
  const at = Date.now();
  const from = ({ uid }, fields = {}) => ({
    text: word,
    sender: word,
    avatar: '',
    uid,
    timestamp: at,
    ...fields,
  });
  await database.ref().update({
    [`roomMessages/${id}/${word}`]: from(member),
    [`roomState/${member.uid}/${id}/wrote`]: true,
    [`messageMarkers/${id}_${word}`]: { room: id, id: word, at },
    [`roomMessages/${id}/${word}-answer`]: from(admin, {
      text: '@Sample',
      sender: admin.name,
      mentions: { m0: `${member.uid} Sample` },
    }),
    [`roomState/${admin.uid}/${id}/wrote`]: true,
    [`messageMarkers/${id}_${word}-answer`]: { at },
  });
  for (const message of [word, `${word}-answer`])
    await write(member, 'POST', `/api/messages/${message}?room=${id}`);
  await write(member, 'PUT', `/api/blocks/${admin.uid}`);
  return [`/api/conversations/${id}`, `/api/mentions?room=${id}&q=s`];
}
