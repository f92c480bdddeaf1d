import 'server-only';
import { formatDay } from '@/lib/shared/time/format';
import { groupedCode } from './code';
import { seminaryOf } from './drawing';
import type { Letter, Paper, Transcript } from './paper';
import { Sheet } from './sheet';
import {
  describeAccepted,
  describeAward,
  describeIssuer,
  describeProgress,
  letterFacts,
  PAPER_NAMES,
} from './wording';

function writeTranscript(
  sheet: Sheet,
  { holder, programs, awards }: Transcript,
  paper: Paper,
): void {
  sheet.facts({ Student: holder, 'Date of issue': formatDay(paper.date) });
  for (const program of programs) {
    sheet.heading(program.name, describeProgress(program));
    sheet.table(
      program.name,
      { Work: 0.54, Accepted: 0.26, Grade: 0.2 },
      program.work.map(({ title, accepted, grade }) => [
        title,
        describeAccepted(accepted),
        grade || (accepted ? 'Not graded' : ''),
      ]),
    );
  }
  if (awards.length > 0) {
    sheet.heading('Awards');
    sheet.table(
      'Awards',
      { Award: 0.54, Date: 0.46 },
      awards.map((each) => [describeAward(each), formatDay(each.date)]),
    );
  }
  sheet.seal(groupedCode(paper.id), [
    describeIssuer(paper),
    paper.letterhead.degreeStatement,
  ]);
}

function writeLetter(sheet: Sheet, letter: Letter, paper: Paper): void {
  const [date, church] = [formatDay(paper.date), paper.letterhead.church];
  sheet.paragraph(date);
  sheet.paragraph('To whom it may concern:');
  sheet.paragraph(
    `This is to certify that on ${date}, ${letter.holder} is a member of the clergy of the ${church.replace(/^the /i, '')}, and is in good standing.`,
  );
  sheet.heading('In the register of clergy');
  sheet.facts({ Name: letter.holder, ...letterFacts(letter) });
  sheet.paragraph(
    'A standing can change. The code below shows what it is on the day that you check.',
  );
  sheet.seal(groupedCode(paper.id), [describeIssuer(paper)]);
}

export async function paperPdf(paper: Paper): Promise<Buffer> {
  const { id, says, letterhead } = paper;
  const sheet = await Sheet.headed(letterhead, {
    from:
      says.kind === 'letter'
        ? letterhead.church
        : seminaryOf(letterhead.church),
    title: PAPER_NAMES[says.kind],
    about: says.holder,
  });
  if (says.kind === 'letter') writeLetter(sheet, says, paper);
  else writeTranscript(sheet, says, paper);
  return sheet.finish(groupedCode(id));
}
