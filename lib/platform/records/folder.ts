import 'server-only';
import { deleteFolder, listFiles } from '@/lib/firebase/files';
import { type Holding, type Personal, type Tie, tiesOf } from './personal';

export interface Folder {
  type: 'folder';
  name: string;
  holdings: Holding[];
  /** The paths of the files that go into this person's download. */
  filesOf(uid: string): Promise<string[]>;
  /** `{name}/{uid}/{id}`, which holds one upload and its smaller copies. */
  placeOf(uid: string, id: string): string;
}

/** A top-level folder in Storage. Browsers are denied them all. Files keep their paths in a download. */
export function defineFolder({
  name,
  personal,
}: {
  name: string;
  personal: Personal<Tie & { by: '.key'; export: 'files' | false }>;
}): Folder {
  const ties = tiesOf(name, personal);
  return {
    type: 'folder',
    name,
    holdings: ties.map(() => ({
      export: false,
      read: async () => undefined,
      drop: (uid) => deleteFolder(`${name}/${uid}`),
    })),
    async filesOf(uid) {
      const files = ties.some((tie) => tie.export)
        ? await listFiles(`${name}/${uid}`)
        : [];
      return files
        .map(({ path }) => path)
        .filter((path) => path.split('/').length === 4);
    },
    placeOf: (uid, id) => `${name}/${uid}/${id}`,
  };
}
