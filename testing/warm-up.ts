import { withClients } from '@/local/testing/clients';

// The SDKs and the emulators load much of themselves at the first call. On a busy machine that
// can take longer than the site's deadlines, and would fail whichever test came first.
beforeAll(() =>
  withClients(process.env, ({ auth, firestore }) =>
    Promise.all([
      auth.getUsers([{ uid: 'warm' }]),
      firestore.doc('warm/up').get(),
    ]),
  ),
);
