import type { Package } from './package';
import { isOn, type Settings, settingOf } from './styles';
import { escaped, type Xml } from './xml';

/** These have no letters of their own, but draw other alphabets in the places of Latin ones. */
const OLD_FONTS =
  /^(symbol|sp ?(ionic|tiberian|achmim)|bw(grk|heb)|graeca|hebraica|coptic|cs |sil (galatia|ezra)|sgreek)/i;

/** The marks that prose has, or that it must say it lacks, as run properties. */
export function marksOf(settings: Settings, out: Package): string {
  const colour = settingOf(settings, 'w:color').attributes.val ?? 'auto';
  if (isOn(settings, 'w:highlight') || !/^(auto|(..)\2\2)$/.test(colour))
    out.omissions.add('colour');
  if (OLD_FONTS.test(settingOf(settings, 'w:rFonts').attributes.ascii ?? ''))
    out.omissions.add('font');
  const shift = settingOf(settings, 'w:vertAlign').attributes.val ?? '';
  return [
    isOn(settings, 'w:b') && '<w:b/>',
    isOn(settings, 'w:i') && '<w:i/>',
    isOn(settings, 'w:u') && '<w:u w:val="single"/>',
    (isOn(settings, 'w:strike') || isOn(settings, 'w:dstrike')) &&
      '<w:strike/>',
    /^su(per|b)script$/.test(shift) && `<w:vertAlign w:val="${shift}"/>`,
  ]
    .filter(Boolean)
    .join('');
}

/** What an element in a run shows, if it is a character or some. */
export function textIn({ name, text }: Xml): string | undefined {
  if (name === 'w:t') return text.replace(/[\r\n]/g, ' ');
  // Even at the end of a page, a break parts two words.
  if (name === 'w:br' || name === 'w:cr') return '\n';
  if (name === 'w:tab' || name === 'w:ptab') return '\t';
  return name === 'w:noBreakHyphen' ? '\u2011' : undefined;
}

interface Run {
  marks: string;
  href?: string;
  text: string;
  /** Whatever is not text. */
  xml?: string;
}

/** A paragraph's runs. Word cuts one at every edit, so those that look alike are joined. */
export class Runs {
  private readonly runs: Run[] = [];

  constructor(private readonly out: Package) {}

  addText(text: string, marks: string, href?: string): void {
    const last = this.runs.at(-1);
    const alike =
      last && !last.xml && last.marks === marks && last.href === href;
    if (!alike) this.out.spend(marks ? 3 : 1);
    this.out.spend(text === '\n' ? 1 : 0, text.length);
    if (alike) last.text += text;
    else this.runs.push({ marks, href, text });
  }

  addXml(xml: string, marks = ''): void {
    if (xml) this.runs.push({ marks, text: '', xml });
  }

  words(): string {
    return this.runs.map(({ text }) => text).join('');
  }

  toXml(): string {
    return this.runs
      .map(({ marks, href, text, xml = `<w:t>${escaped(text)}</w:t>` }) => {
        const run = `<w:r>${marks && `<w:rPr>${marks}</w:rPr>`}${xml}</w:r>`;
        return href ? this.out.link(href, run) : run;
      })
      .join('');
  }
}
