const WORDS = {
  picture: (count: number) =>
    count === 1
      ? 'One picture was left out.'
      : `${count} pictures were left out.`,
  link: () => 'Links that do not lead to a web page were kept as plain words.',
  embed: () => 'An embedded item with no web address was left out.',
  underline: () => 'Underlining was not kept.',
  struck: () =>
    'Words that were struck out now read as ordinary text. Delete any that you do not want.',
  deletion: () => 'Tracked deletions were left out.',
  comment: () => 'Comments were left out.',
  lettering: () =>
    'Lists marked with letters, Roman numerals or numbers such as 1.1 now count 1, 2, 3.',
  merged: () => 'Merged table cells were split. Their words are in the first.',
  innerTable: () => 'A table within a table became lines of text.',
  wideTable: () => 'A table with too many columns became paragraphs.',
  cellPicture: () => 'Pictures in a table were moved to just below it.',
};

export type Loss = keyof typeof WORDS;

/** What prose cannot hold, each kind said once. */
export class Losses {
  private readonly counts = new Map<Loss, number>();

  add(loss: Loss): void {
    this.counts.set(loss, (this.counts.get(loss) ?? 0) + 1);
  }

  inWords(): string[] {
    return [...this.counts].map(([loss, count]) => WORDS[loss](count));
  }
}
