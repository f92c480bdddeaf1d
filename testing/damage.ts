/** Values of the wrong type, and of the right type but impossible. */
const JUNK = [
  null,
  true,
  -1e300,
  '',
  'a.b/__c__/#[%',
  'x'.repeat(1600),
  [7],
  { toString: 7 },
];

/** Nodes that hold a list of records for each member. */
const NESTED = ['blogDrafts', 'postUploads'];

/** Records that the sample site lacks: its work succeeds, its cleric consents, nobody has push, and its content is as shipped. */
const STAND_INS = {
  jobs: {
    job: 'forward',
    data: '"sample"',
    by: 'sample',
    at: 1,
    tries: 3,
    problem: 'Refused.',
    failingKey: 'sample',
  },
  contentState: { heads: ['sample'] },
  contentRevisions: {
    key: 'pages/about',
    action: 'saved',
    json: '{}',
    over: '',
    by: 'sample',
    at: 1,
    sortKey: 'sample',
  },
  pageDrafts: {
    page: 'about',
    title: 'Sample',
    description: '',
    body: '',
    path: '/about',
    basedOn: null,
    by: 'sample',
    at: 1,
    sortKey: 'sample',
  },
  releasedTerms: {
    programs: [],
    letterhead: { church: '', degreeStatement: '', logo: null, colour: '' },
  },
  stripePayments: {
    stripe: 'pi_sample',
    amount: 1,
    currency: 'usd',
    date: '2020-01-01',
    test: true,
    state: 'waiting',
    sortKey: 'sample',
  },
  formerLedgers: { programName: 'Sample', lines: [], sortKey: 'sample' },
  pushDevices: {
    uid: 'sample',
    endpoint: 'https://fcm.googleapis.com/sample',
    keys: { p256dh: 'a'.repeat(87), auth: 'a'.repeat(22) },
    sortKey: 'sample',
  },
  clergyWithdrawals: { at: 1, nameHashes: ['sample'] },
};

/** Every way of spoiling one field of a value, at any depth. Of a list, the last item is spoiled. */
function spoiled(value) {
  if (Array.isArray(value))
    return spoiled(value.at(-1)).map((last) => [...value.slice(0, -1), last]);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    [...JUNK, ...spoiled(inner)].map((junk) => ({ ...value, [field]: junk })),
  );
}

/** Sort keys are unique, so a copy that has kept one gets its own. */
function withOwnKeys(copy, original, number: number) {
  const keys = Object.keys(original).filter(
    (field) =>
      field.endsWith('Key') && copy[field] && copy[field] === original[field],
  );
  return {
    ...copy,
    ...Object.fromEntries(keys.map((key) => [key, `${copy[key]}-${number}`])),
  };
}

const copiesOf = (record) =>
  spoiled(record).map((copy, number) => withOwnKeys(copy, record, number));

/** Sixteen digits, which can also be a credential's code. */
export const damagedId = (number: number) => String(number).padStart(16, '0');

/**
 * Finds a record that mentions one of `marks` in each collection and node, and stores spoiled copies beside it.
 * `keep` thins the copies out. Returns how many each place got, and what removes them.
 */
export async function damage(
  { database, firestore, collections },
  marks: string[],
  keep = (_copy, _number: number) => true,
) {
  const marked = (entries) =>
    entries.find((entry) =>
      marks.some((mark) => JSON.stringify(entry).includes(mark)),
    );
  const counts: Record<string, number> = {};
  const placed = (place: string, copies) => {
    const kept = copies.filter(keep);
    counts[place] = kept.length;
    return kept.map((copy, number) => [`${place}/${damagedId(number)}`, copy]);
  };

  const documents = [];
  for (const name of collections) {
    const { docs } = await firestore.collection(name).get();
    const found = marked(docs.map((doc) => [doc.id, doc.data()]));
    const record = STAND_INS[name] ?? found?.[1];
    if (!record) continue;
    documents.push(...placed(name, [{}, ...copiesOf(record)]));
  }

  const nodes = [];
  const root = (await database.ref().get()).val();
  for (const [name, children] of Object.entries(root)) {
    const found = marked(Object.entries(children));
    if (!found || name === 'rateLimits') continue;
    const [place, record] = NESTED.includes(name)
      ? [`${name}/${found[0]}`, Object.values(found[1])[0]]
      : [name, found[1]];
    nodes.push(...placed(place, [...JUNK, ...copiesOf(record)]));
  }

  async function store(remove: boolean) {
    await database
      .ref()
      .update(
        Object.fromEntries(
          nodes.map(([path, copy]) => [path, remove ? null : copy]),
        ),
      );
    for (let start = 0; start < documents.length; start += 400) {
      const batch = firestore.batch();
      for (const [path, copy] of documents.slice(start, start + 400)) {
        if (remove) batch.delete(firestore.doc(path));
        else batch.set(firestore.doc(path), copy);
      }
      await batch.commit();
    }
  }
  await store(false);
  return { counts, repair: () => store(true) };
}
