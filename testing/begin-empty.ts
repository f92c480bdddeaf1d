import { withClients } from '@/local/testing/clients';
import { emptyBackend } from './empty-backend';

// What one file leaves, such as records dated in the future, would fail and slow the next. This also makes the
// SDKs and the emulators load themselves, which on a busy machine can take longer than the site's deadlines.
beforeAll(() =>
  withClients(process.env, (clients) =>
    Promise.all([
      clients.auth.getUsers([{ uid: 'warm' }]),
      emptyBackend(process.env, clients),
    ]),
  ),
);

// Firestore takes a stack trace for every call, and Jest maps each of its 100 lines to the source.
Error.stackTraceLimit = 10;
