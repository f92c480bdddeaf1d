import fc from 'fast-check';
import * as z from 'zod';
import { FACT_NAMES, FACTS } from '@/lib/platform/content/facts';
import { AppError } from '@/lib/shared/errors';
import { anyText, forAll } from '@/testing/properties';
import { requireValid } from './faults';
import { FORMS } from './forms/all';
import { merge } from './merge';
import { tidy } from './tidy';
import { placeAt } from './values';
import { factInWords } from './wording';

const shipped = (name) => structuredClone(FACTS[name].shipped);

/** The paths of a schema's fields that the description lacks. */
function undescribed(schema, field, path) {
  if (!field) return [path];
  if (field.kind === 'list') {
    const entry = schema.items ?? schema.additionalProperties;
    const fields = { ...(field.ids && { id: {} }), ...field.fields };
    return undescribed(entry, { kind: 'group', fields }, path);
  }
  if (field.kind !== 'group') return [];
  return Object.entries(schema.properties).flatMap(([key, inner]) =>
    undescribed(inner, field.fields[key], `${path}.${key}`),
  );
}

describe.each(FACT_NAMES)('%s', (name) => {
  const form = FORMS[name];
  const { schema } = FACTS[name];

  test('every field of the file is in its form', () => {
    const shape = z.toJSONSchema(schema, {
      io: 'input',
      unrepresentable: 'any',
    });
    expect(undescribed(shape, form, name)).toEqual([]);
  });

  if (!form.screen)
    test('saved untouched, it is within the limits and the same', () => {
      const saved = tidy(form, shipped(name), shipped(name));
      requireValid(form, schema, saved);
      expect(saved).toStrictEqual(shipped(name));
    });

  test('a value of any shape is refused in words, and can still be compared', () => {
    forAll(fc.jsonValue(), (value) => {
      expect(typeof factInWords(form, value)).toBe('string');
      if (!schema.safeParse(value).success)
        expect(() => requireValid(form, schema, value)).toThrow(AppError);
    });
  });
});

test('any term gets an id of its own, and no stored id changes', () => {
  const stored = shipped('glossary').slice(0, 2);
  const terms = fc.array(
    fc.oneof(anyText, fc.constantFrom('Aeon', '7', 'חכמה')),
  );
  forAll(terms, (added) => {
    const typed = [
      ...stored.map((entry) => ({ ...entry, term: 'Renamed' })),
      ...added.map((term, at) => ({ id: `unsaved-${at}`, term })),
    ];
    const once = tidy(FORMS.glossary, typed, stored);
    const ids = once.map(({ id }) => id);
    expect(ids.slice(0, 2)).toEqual(['aeon', 'anamnesis']);
    expect(new Set(ids).size).toBe(ids.length);
    for (const id of ids) expect(id).toMatch(/^(?!\d+$)[a-z\d]+(-[a-z\d]+)*$/);
    expect(tidy(FORMS.glossary, once, stored)).toEqual(once);
  });
});

test.each([
  ['$1,250.50', 1250.5],
  ['', null],
  ['0', null],
  ['12,50', '12,50'],
  ['1e3', '1e3'],
])('a fee typed as %j is sent as %j', (tuition, sent) => {
  expect(tidy(FORMS.programs, [{ tuition }], [])[0].tuition).toBe(sent);
});

test('a link finds an entry by its id or its position', () => {
  const find = (path) =>
    placeAt(FORMS.programs, shipped('programs'), path.split('.')).path;
  expect(find('certificate.steps.synopsis.pages')).toEqual([
    1,
    'steps',
    0,
    'pages',
  ]);
  expect(find('1.nothing.award')).toEqual([1]);
});

describe('two editors', () => {
  function merged(name, mineDoes, theirsDoes) {
    const [base, mine, theirs] = [1, 2, 3].map(() => shipped(name));
    mineDoes(mine);
    theirsDoes(theirs);
    return merge(FORMS[name], { base, mine, theirs });
  }

  test('keep each other’s changes, additions, removals and order', () => {
    const { value, clashes } = merged(
      'programs',
      (mine) => {
        mine[0].tuition = 350;
        mine[0].steps.push({ id: 'essay', title: 'Essay' });
        mine.reverse();
      },
      (theirs) => {
        theirs[0].name = 'First Things';
        theirs[0].steps = [{ id: 'exam', title: 'Exam' }];
      },
    );
    expect(clashes).toEqual([]);
    expect(value.at(-1)).toMatchObject({
      name: 'First Things',
      tuition: 350,
      steps: [{ id: 'exam' }, { id: 'essay' }],
    });
  });

  test('are told the other’s words where both changed one field', () => {
    expect(
      merged(
        'seminary',
        (mine) => (mine.lists.goals.entries[0].note = 'Mine'),
        (theirs) => (theirs.lists.goals.entries[0].note = 'Theirs'),
      ),
    ).toMatchObject({
      value: {
        lists: {
          goals: {
            entries: expect.arrayContaining([
              { name: 'To know the tradition', note: 'Mine' },
            ]),
          },
        },
      },
      clashes: [
        'Lists › Goals of formation › Items › To know the tradition › Note: they put “Theirs”',
      ],
    });
  });

  test('keep an entry that one removed and the other changed', () => {
    const remove = (terms) => terms.shift();
    const change = (terms) => (terms[0].meaning = 'Changed');
    for (const [mine, theirs] of [
      [remove, change],
      [change, remove],
    ]) {
      const { value, clashes } = merged('glossary', mine, theirs);
      expect(value).toContainEqual(
        expect.objectContaining({ id: 'aeon', meaning: 'Changed' }),
      );
      expect(clashes).toEqual([expect.stringMatching(/^Aeon: .+still here/)]);
    }
  });
});
