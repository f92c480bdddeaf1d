import { deleteApp, getApps } from 'firebase/app';
import { closeAdmin } from '@/lib/firebase/admin';

afterEach(() => jest.restoreAllMocks());

// Jest does not exit while a connection is open.
afterAll(() => Promise.all([closeAdmin(), ...getApps().map(deleteApp)]));
