import { GET, PUT } from '@/app/api/admin/content/facts/[name]/route';
import type { Person } from './people';
import { call } from './requests';
import { document } from './stored';

export const readFact = (as: Person | undefined, name: string) =>
  call(GET, { as, params: { name } });

export const putFact = (as: Person | undefined, name: string, json: object) =>
  call(PUT, { as, params: { name }, json });

/** Reads a file of facts, lets `change` alter it in place, and saves it. */
export async function changeFact(as: Person, name: string, change) {
  const { value, version } = (await readFact(as, name)).body;
  change(value);
  return putFact(as, name, { value, basedOn: version });
}

/** Edits change the whole site, so a test that makes any takes them away. */
export async function clearEdits() {
  await document('contentState/site').delete();
  const { docs } = await document('contentRevisions/any').parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
}
