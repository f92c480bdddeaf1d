import { Socket } from 'node:net';

/** A result, and the bytes that the database sent to make it. */
export async function bytesRead(work) {
  const { port } = new URL(
    `http://${process.env.FIREBASE_DATABASE_EMULATOR_HOST}`,
  );
  const push = jest.spyOn(Socket.prototype, 'push');
  const result = await work();
  const chunks = push.mock.calls
    .filter((_, call) => push.mock.contexts[call].remotePort === Number(port))
    .map(([chunk]) => chunk);
  push.mockRestore();
  return { result, bytes: Buffer.concat(chunks).length };
}
