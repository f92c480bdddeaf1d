import { create as createQrCode } from 'qrcode';
import { saveChurchPicture } from '@/lib/features/pictures/church';
import { absolute } from '@/lib/platform/config/server';
import { SHIPPED } from '@/lib/platform/content/content';
import { letterheadOf } from '@/lib/platform/content/terms';
import { missingLetters } from '@/lib/platform/typeface/fonts';
import { LIMITS } from '@/lib/shared/limits';
import { contentsOf } from '@/testing/pdf-contents';
import { canvas } from '@/testing/pictures';
import { certificatePdf } from './certificate';

const { programs } = SHIPPED;
const { degreeStatement } = SHIPPED.seminary;

const CREDENTIAL = {
  code: '01AB-23CD-45EF-67GH',
  kind: 'award',
  holder: 'Sample Holder',
  award: 'Diploma in Ministry',
  date: '2024-03-01',
  revokedAt: null,
  letterhead: letterheadOf(SHIPPED),
};

const printed = async (changes = {}) =>
  contentsOf(await certificatePdf({ ...CREDENTIAL, ...changes }));

function expectWithinFrame({ pages, runs }) {
  expect(pages).toBe(1);
  expect(
    runs.filter(
      ({ left, right, size }) => left < 50 || right > 742 || size < 8,
    ),
  ).toEqual([]);
}

test('it states the holder, award, date, code and what our degrees are', async () => {
  const { text } = await printed();
  expect(text).toContain(
    'certifies that Sample Holder has been awarded the Diploma in Ministry on March 1, 2024',
  );
  expect(text).toContain(CREDENTIAL.code);
  expect(text).toContain(degreeStatement);
  const ordination = await printed({
    kind: 'ordination',
    award: 'Ordination to the Priesthood',
  });
  expect(ordination.text).toContain(
    'has received Ordination to the Priesthood',
  );
  expect(ordination.text).not.toContain(degreeStatement);
});

test('it bears the name, statement and logo of its own letterhead', async () => {
  const { url } = await saveChurchPicture(
    'logo.png',
    await canvas().png().toBuffer(),
  );
  const letterhead = {
    church: 'The Sample Chapel',
    degreeStatement: 'A sample statement.',
    logo: url,
    colour: 'blue',
  };
  const pdf = await certificatePdf({ ...CREDENTIAL, letterhead });
  const { text } = await contentsOf(pdf);
  expect(text).toContain('The Seminary of the Sample Chapel certifies');
  expect(text).toContain(letterhead.degreeStatement);
  expect(text).not.toContain(SHIPPED.community.name);
  expect(pdf.includes('/Subtype /Image')).toBe(true);
  expect((await certificatePdf(CREDENTIAL)).includes('/Subtype /Image')).toBe(
    false,
  );
});

test('its QR code holds the address that verifies it', async () => {
  const { size, data } = createQrCode(
    absolute(`/verify/${CREDENTIAL.code}`),
  ).modules;
  const cells = (await printed()).rectangles.filter(([, , width]) => width < 5);
  const [[left, top, side]] = cells;
  const drawn = cells.map(
    ([x, y]) =>
      Math.round((y - top) / side) * size + Math.round((x - left) / side),
  );
  expect(drawn).toEqual([...data.keys()].filter((at) => data[at]));
});

test.each([
  ['accented', 'Sample Zoë Łęska-Dvořák d’Ávila Nguyễn'],
  ['decomposed', 'Sample José Müller'.normalize('NFD')],
  ['transliterated', 'Sample Ḥannā Šenūda Ṣalīb'],
  ['Greek', 'Σοφία Παπαδοπούλου'],
  ['polytonic', 'Ἰωάννης ὁ Θεολόγος τῆς Ἐφέσου'],
  ['Coptic', 'Ⲑⲱⲙⲁⲥ Ϣⲉⲛⲟⲩϯ Ⲡⲁϩⲱⲙ'],
  ['overlined Coptic', 'Ⲓ̅ⲥ̅ Ⲡⲓⲣⲉⲙⲛ̀ⲭⲏⲙⲓ'],
  ['mixed', 'Fr. Sample (Ⲑⲱⲙⲁⲥ) Σοφία София'],
  [
    'very long',
    'Sample Wolfeschlegel Θεοδωρακόπουλος '.repeat(4).slice(0, LIMITS.fullName),
  ],
  [
    'long and unbroken',
    'Sample-Wolfeschlegel-'.repeat(6).slice(0, LIMITS.fullName),
  ],
])(
  'a name that is %s reads back whole, within the frame',
  async (_, holder) => {
    expect(missingLetters(holder)).toEqual([]);
    const contents = await printed({ holder });
    const [, name] = /certifies that (.*) has been/.exec(contents.text);
    expect(name.replace(/- /g, '-').normalize()).toBe(holder.normalize());
    expectWithinFrame(contents);
  },
);

test('the longest award fits, and every program’s award can be printed', async () => {
  const award = 'Doctor of Ministry in Pastoral Leadership '
    .repeat(5)
    .slice(0, LIMITS.title);
  const contents = await printed({ award });
  expect(contents.text).toContain(award);
  expectWithinFrame(contents);
  expect(
    missingLetters(programs.map(({ name, award }) => name + award).join()),
  ).toEqual([]);
});

test('an award of two lines leaves no word alone on the second', async () => {
  const { runs } = await printed({
    award: 'Certificate in the Foundations of Gnostic Christian Theology',
  });
  expect(runs.map(({ text }) => text)).toContain(
    'of Gnostic Christian Theology',
  );
});
