import { getAuth } from 'firebase-admin/auth';
import { adminApp } from '@/lib/firebase/admin';

/** For tests of thousands of requests. Each token is verified once, since the emulator is asked every time. */
export function verifyEachTokenOnce() {
  const verified = new Map();
  beforeEach(() => {
    const auth = getAuth(adminApp());
    const verify = auth.verifyIdToken.bind(auth);
    jest.spyOn(auth, 'verifyIdToken').mockImplementation((token) => {
      if (!verified.has(token)) verified.set(token, verify(token));
      return verified.get(token);
    });
  });
}
