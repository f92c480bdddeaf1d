export const OMISSIONS = {
  comment: 'Comments were left out.',
  deletion: 'Tracked deletions were left out.',
  insertion: 'Tracked insertions were kept, as if accepted.',
  hidden: 'Hidden text was left out.',
  equation: 'Equations were left out.',
  textBox:
    'The words in text boxes became ordinary paragraphs. Check where they stand.',
  chart:
    'Charts and diagrams were left out. To show one, save it as a picture and add that.',
  shape: 'Drawn shapes were left out.',
  object: 'Embedded files and objects were left out.',
  margins: 'Headers and footers were left out.',
  contents:
    'The table of contents was left out, as a post has no page numbers.',
  colour: 'Colours and highlighting were not kept.',
  symbol: 'Some special symbols were left out.',
  font: 'Some words are in an old font that draws Latin letters as Greek, Coptic or Hebrew. They now show as Latin letters, so type them again.',
  cropped: 'Pictures that were cropped in Word now show whole. Check them.',
  linkedPicture:
    'Pictures that are only linked, and not saved in the file, were left out.',
  endnote: 'Endnotes and footnotes are now numbered together.',
  titleNote: 'A title cannot have a footnote, so its mark now begins the text.',
};

export type Omission = keyof typeof OMISSIONS;

/** Elements that are passed over with all that they hold. */
export const LEFT_OUT = new Map<string, Omission>([
  ['w:del', 'deletion'],
  ['w:moveFrom', 'deletion'],
  ['w:commentReference', 'comment'],
  ['w:altChunk', 'object'],
  ['m:oMath', 'equation'],
]);
