import { createECDH } from 'node:crypto';

export async function furnish({ word, admin, member, write }) {
  await write(member, 'PATCH', '/api/notices/choices', {
    weekly: true,
    discreet: false,
    channels: { decision: 'email' },
  });
  await write(admin, 'POST', '/api/notices/read', { id: word });

  // It is removed again, or a running site would call the real push service.
  const endpoint = `https://fcm.googleapis.com/${word}`;
  await write(member, 'PUT', '/api/notices/devices', {
    endpoint,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: word.padEnd(22, 'a').slice(0, 22),
    },
  });
  await write(member, 'DELETE', '/api/notices/devices', { endpoint });
  return ['/api/notices', '/api/notices/choices'];
}
