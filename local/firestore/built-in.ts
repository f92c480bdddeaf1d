import { FirestoreServer } from '@firestore-emulator/server';
import { LOOPBACK } from '../process/ports';
import type { Service } from '../service';

type Collection = ReturnType<FirestoreServer['state']['getCollection']>;
type Document = ReturnType<Collection['getDocument']>;

interface GrpcServer {
  bindAsync(
    address: string,
    credentials: unknown,
    done: (error: Error | null, port: number) => void,
  ): void;
}

export async function startBuiltInFirestore(): Promise<Service> {
  const firestore = new FirestoreServer();
  firestore.state.emitter.on('add-collection', ({ collection }) =>
    indexDocuments(collection),
  );
  pageById(firestore.state);

  // Left alone, it listens on every interface and does not say which port it was given.
  let port = 0;
  const server: GrpcServer = firestore['server'];
  const bind = server.bindAsync.bind(server);
  server.bindAsync = (_address, credentials, done) =>
    bind(`${LOOPBACK}:0`, credentials, (error, boundPort) => {
      port = boundPort;
      done(error, boundPort);
    });
  await firestore.start(0);

  return { port, stop: async () => firestore.stop() };
}

/** The package ignores cursors and cannot order by id, and a backup needs the two together. */
function pageById(state: FirestoreServer['state']): void {
  const run = state.v1Query.bind(state);
  state.v1Query = (parent, query) => {
    if (query.has_where || query.order_by[0]?.field.field_path !== '__name__')
      return run(parent, query);
    const after = query.start_at?.values[0]?.reference_value ?? '';
    return state
      .getCollection(`${parent}/${query.from[0]?.collection_id}`)
      .getAllDocuments()
      .filter((each) => each.metadata.hasExist && each.getPath() > after)
      .sort((a, b) => (a.getPath() < b.getPath() ? -1 : 1))
      .slice(0, query.limit?.value);
  };
}

/**
 * The package copies a collection's whole table to add one document, which makes loading a large
 * collection quadratic. So it is given an empty table each time, and the real one is kept here.
 */
function indexDocuments(collection: Collection): void {
  const documents = new Map<string, Document>();
  const createDocument = collection.getDocument.bind(collection);

  collection.getAllDocuments = () => [...documents.values()];
  collection.getDocument = (id) => {
    let document = documents.get(id);
    if (!document) {
      collection['documents'] = Object.create(null);
      document = createDocument(id);
      documents.set(id, document);
    }
    return document;
  };
}
