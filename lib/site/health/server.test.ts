import { Auth } from 'firebase-admin/auth';
import { GET } from '@/app/api/health/route';
import { call } from '@/testing/requests';

const SERVICES = {
  Auth: 'ok',
  Firestore: 'ok',
  'Realtime Database': 'ok',
  Storage: 'ok',
};

test('answers 200, never to be cached, when all four services do', async () => {
  expect(await call(GET)).toMatchObject({
    status: 200,
    headers: { 'cache-control': 'no-store' },
    body: { ok: true, services: SERVICES },
  });
});

test('answers 503 when one fails, and keeps the cause for the log', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  jest
    .spyOn(Auth.prototype, 'listUsers')
    .mockRejectedValue(new Error('No permission'));
  const { status, body } = await call(GET);
  expect([status, body]).toEqual([
    503,
    { ok: false, services: { ...SERVICES, Auth: 'down' } },
  ]);
  expect(log).toHaveBeenCalledWith('Auth is down: No permission');
});
