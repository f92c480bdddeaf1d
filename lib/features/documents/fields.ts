import type { Part } from './parts';
import type { Xml } from './xml';

const LONGEST = 2_000;

/** Where a field such as `HYPERLINK "https://example.org" \l "part"` leads. */
function addressIn(instruction = ''): string | undefined {
  const [, quoted, bare] =
    /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]+))/.exec(instruction) ?? [];
  const place = /\\l "([^"]*)"/.exec(instruction)?.[1];
  const address = quoted ?? bare;
  return address && place ? `${address}#${place}` : address;
}

/** Where an element that holds runs leads, if it is a link. */
export function addressOf(
  { name, attributes }: Xml,
  { relations }: Part,
): string | undefined {
  if (name === 'w:fldSimple') return addressIn(attributes.instr);
  const link = name === 'w:hyperlink' && relations.get(attributes.id);
  if (!link || !link.outside) return undefined;
  return attributes.anchor
    ? `${link.target}#${attributes.anchor}`
    : link.target;
}

interface Field {
  instruction: string;
  /** Whether its instruction has ended, and with it those of all the fields around it. */
  shows: boolean;
  href?: string;
}

/** A field is an instruction and then its result, spread over any number of runs. */
export class Fields {
  private readonly open: Field[] = [];

  get shows(): boolean {
    return this.open.at(-1)?.shows ?? true;
  }

  get href(): string | undefined {
    return this.open.at(-1)?.href;
  }

  follow({ name, attributes, text }: Xml): void {
    const step = name === 'w:fldChar' && attributes.fldCharType;
    const field = this.open.at(-1);
    if (step === 'begin') this.open.push({ instruction: '', shows: false });
    if (step === 'end') this.open.pop();
    if (!field) return;
    if (name === 'w:instrText')
      field.instruction = (field.instruction + text).slice(0, LONGEST);
    if (step === 'separate' && !field.shows) {
      const outer = this.open.at(-2);
      field.shows = outer?.shows ?? true;
      field.href = addressIn(field.instruction) ?? outer?.href;
    }
  }

  /** An instruction that its paragraph leaves open must not hide the rest of the document. */
  endParagraph(): void {
    while (!this.shows) this.open.pop();
  }
}
