import sharp from 'sharp';

export async function furnish({ word, admin, member, write, database }) {
  const room = `/api/admin/rooms/${word}`;
  await write(admin, 'PUT', room, {
    name: word,
    about: 'A sample room.',
    audience: 'chosen',
    people: [admin.uid, member.uid],
    basedOn: null,
  });
  await write(admin, 'PATCH', room, { archived: false });

  const jpeg = await sharp({
    create: { width: 40, height: 30, channels: 3, background: 'teal' },
  })
    .jpeg()
    .toBuffer();
  const upload = `/api/pictures/room/${word}?name=a.jpg`;
  const { url } = await write(member, 'PUT', upload, jpeg);
  const now = Date.now();
  await database.ref().update({
    [`roomMessages/${word}/${word}`]: {
      text: word,
      sender: word,
      avatar: '',
      uid: member.uid,
      timestamp: now,
      imageUrl: url,
      likes: { [admin.uid]: true },
    },
    [`roomState/${member.uid}/${word}`]: { readUpTo: now, wrote: true },
    [`memberLikes/${admin.uid}`]: {
      [`${word}_${word}`]: true,
      [`_${word}`]: true,
    },
  });
  await write(admin, 'PATCH', `/api/messages/${word}?room=${word}`, {
    pinned: true,
  });
  return [
    `${room}/people`,
    `/api/room-picture?${new URLSearchParams({ room: word, url })}`,
  ];
}
