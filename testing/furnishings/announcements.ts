export async function furnish({ word, admin, write }) {
  const list = Buffer.from(
    `Email,Status\n${word}@example.net,subscribed\n${word}@example.com,cleaned\n`,
  );
  await write(admin, 'POST', '/api/admin/followers?consent=yes', list);
  const announcement = `/api/admin/announcements/${word}`;
  await write(admin, 'PUT', announcement, {
    title: word,
    content: 'Vespers is at *six*.',
    markdown: true,
    to: 'members',
    bannerUntil: null,
  });
  await write(admin, 'PATCH', announcement, {
    stopped: true,
    bannerUntil: new Date(Date.now() + 86_400_000).toISOString(),
  });
  return [`/api/announcements/${word}`];
}
