/** The built-in Firestore cannot list its collections, so the global set-up names them. */
export const collections = () => process.env.TEST_COLLECTIONS.split(',');

export async function emptyBackend(env, { database, bucket, firestore }) {
  const { FIREBASE_AUTH_EMULATOR_HOST: host, GCLOUD_PROJECT: project } = env;
  const [accounts] = await Promise.all([
    fetch(`http://${host}/emulator/v1/projects/${project}/accounts`, {
      method: 'DELETE',
    }),
    database.ref().remove(),
    bucket.deleteFiles(),
    ...collections().map(async (name) => {
      const { docs } = await firestore.collection(name).get();
      await Promise.all(docs.map(({ ref }) => ref.delete()));
    }),
  ]);
  if (!accounts.ok) throw new Error(await accounts.text());
}
