import { inspect } from 'node:util';
import { COLLECTIONS } from '../../lib/site/records';
import type { Clients } from '../../local/testing/clients';

/** All that a backend holds, read without any of the backup's own code. */
export async function everything({
  auth,
  firestore,
  database,
  bucket,
}: Clients) {
  const accounts = {};
  let token;
  do {
    const page = await auth.listUsers(1000, token);
    for (const user of page.users) {
      const { tokensValidAfterTime, passwordHash, passwordSalt, ...account } =
        // Auth stores an empty name as none when it imports an account.
        JSON.parse(JSON.stringify(user), (key, value) =>
          key === 'displayName' && value === '' ? undefined : value,
        );
      delete account.metadata.lastRefreshTime;
      account.providerData = account.providerData.filter(
        ({ providerId }) => providerId !== 'password',
      );
      accounts[user.uid] = account;
    }
    token = page.pageToken;
  } while (token);

  const documents = {};
  for (const { name } of COLLECTIONS) {
    for (const each of (await firestore.collection(name).get()).docs) {
      // The wire form, which names each value's type.
      documents[each.ref.path] = inspect(each._fieldsProto, {
        depth: null,
        sorted: true,
        maxArrayLength: null,
        maxStringLength: null,
      });
    }
  }

  const files = {};
  for (const file of (await bucket.getFiles())[0]) {
    if (file.name.startsWith('searchIndex/')) continue;
    const { contentType, cacheControl, md5Hash, size, metadata } =
      file.metadata;
    files[file.name] = { contentType, cacheControl, md5Hash, size, metadata };
  }

  // The search index is no record, and each restore makes it afresh.
  const { searchIndex, ...nodes } = (await database.ref().get()).val() ?? {};
  return JSON.parse(JSON.stringify({ accounts, documents, files, nodes }));
}
