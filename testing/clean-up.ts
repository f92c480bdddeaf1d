import { deleteApp, getApps } from 'firebase/app';
import { closeAdmin } from '@/lib/firebase/admin';

afterEach(() => jest.restoreAllMocks());

// Jest does not exit while a connection is open. A file's own `afterAll` runs later, so it must not use the backend.
afterAll(() => Promise.all([closeAdmin(), ...getApps().map(deleteApp)]));
