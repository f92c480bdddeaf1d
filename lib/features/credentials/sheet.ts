import 'server-only';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Letterhead } from '@/lib/platform/content/terms';
import { missingLetters, widthOf } from '@/lib/platform/typeface/fonts';
import { palette } from '@/tailwind.config';
import {
  accentOf,
  drawEmblem,
  drawLine,
  drawQrCode,
  type Pdf,
  verifyAddress,
} from './drawing';
import { wrap } from './wrap';

// US Letter, in points. The margins let it print whole on A4 too.
const [LEFT, WIDTH, TOP, BOTTOM] = [72, 468, 72, 716];
const LEADING = 1.4;
const GUTTER = 12;
const [[INK], [MUTED], [GOLD]] = [palette.ink, palette.muted, palette.gold];

interface Cell {
  text: string;
  /** Its share of the row. */
  width?: number;
  size?: number;
  colour?: string;
  centred?: boolean;
}

interface Row {
  height: number;
  draw: () => void;
}

/** A letter of as many pages as it needs, written from the top down. */
export class Sheet {
  private y = 122;
  private lackedLetters = false;
  /** Headings wait for what follows them, so that none ends a page. */
  private waiting: Row[] = [];

  private constructor(
    private readonly pdf: Pdf,
    private readonly accent: string,
    private readonly running: string,
  ) {}

  static async headed(
    { church, colour, logo }: Letterhead,
    { from, title, about }: { from: string; title: string; about: string },
  ): Promise<Sheet> {
    const pdf = new PDFDocument({
      size: 'LETTER',
      margin: 0,
      bufferPages: true,
      lang: 'en',
      displayTitle: true,
      info: { Title: `${title}: ${about}`, Author: church },
    });
    await drawEmblem(pdf, logo);
    const sheet = new Sheet(pdf, accentOf(colour), `${title}: ${about}`);
    sheet.put(
      sheet.row([
        { text: from, size: 15, colour: sheet.accent, centred: true },
      ]),
      sheet.row([{ text: title, size: 24, centred: true }], 8),
      sheet.rule(GOLD, 14),
    );
    return sheet;
  }

  /** A letter that is left out would change a name unnoticed. */
  private printable(text: string): string {
    const plain = text.replace(/\p{Cf}/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
    const missing = missingLetters(plain);
    this.lackedLetters ||= missing.length > 0;
    return plain
      .normalize('NFC')
      .replace(/\P{M}\p{M}*/gu, (each) =>
        missing.includes(each) ? '?' : each,
      );
  }

  private row(cells: Cell[], gap = 3): Row {
    let next = LEFT;
    const set = cells.map(({ text, width = 1, size = 11, ...look }, index) => {
      const room = width * WIDTH - (index < cells.length - 1 ? GUTTER : 0);
      const left = next;
      next += width * WIDTH;
      const lines = wrap(this.printable(text), size, room);
      return { ...look, left, room, size, lines };
    });
    const heights = set.map(({ lines, size }) => lines.length * size * LEADING);
    const ascent = Math.max(...set.map(({ size }) => size));
    return {
      height: Math.max(...heights) + gap,
      draw: () => {
        for (const { lines, left, room, size, colour = INK, centred } of set)
          for (const [index, line] of lines.entries()) {
            const inset = centred ? (room - widthOf(line, size)) / 2 : 0;
            const baseline = this.y + ascent + index * size * LEADING;
            this.pdf.fillColor(colour).fontSize(size);
            drawLine(this.pdf, line, left + inset, baseline);
          }
      },
    };
  }

  private rule(colour: string, gap: number): Row {
    return {
      height: gap,
      draw: () =>
        void this.pdf
          .lineWidth(0.5)
          .moveTo(LEFT, this.y)
          .lineTo(LEFT + WIDTH, this.y)
          .stroke(colour),
    };
  }

  private space(height: number): Row {
    return { height, draw: () => undefined };
  }

  /** Keeps them on one page. `again` heads a new page, if one is needed. */
  private place(rows: Row[], again: Row[] = []): void {
    const all = [...this.waiting, ...rows];
    if (this.y + all.reduce((sum, { height }) => sum + height, 0) > BOTTOM) {
      this.pdf.addPage();
      this.y = TOP;
      if (this.waiting.length === 0) all.unshift(...again);
    }
    this.waiting = [];
    for (const { draw, height } of all) {
      draw();
      this.y += height;
    }
  }

  private put(...rows: Row[]): void {
    this.place(rows);
  }

  heading(text: string, detail = ''): void {
    this.waiting.push(
      this.space(16),
      this.row([{ text, size: 14, colour: this.accent }], 2),
      this.row([{ text: detail, size: 10, colour: MUTED }], 4),
    );
  }

  paragraph(text: string): void {
    this.put(this.space(12), this.row([{ text, size: 11.5 }]));
  }

  smallPrint(text: string): void {
    this.put(this.space(6), this.row([{ text, size: 9.5, colour: MUTED }]));
  }

  /** Each value beside its label. An empty one is left out. */
  facts(values: Record<string, string>): void {
    for (const [label, text] of Object.entries(values))
      if (text)
        this.put(
          this.row([
            { text: label, width: 0.24, size: 10, colour: MUTED },
            { text, width: 0.76, size: 12 },
          ]),
        );
  }

  /** `columns` gives each one's heading and its share of the width. */
  table(name: string, columns: Record<string, number>, rows: string[][]): void {
    const widths = Object.values(columns);
    const cells = (texts: string[], look = {}): Row =>
      this.row(texts.map((text, at) => ({ text, width: widths[at], ...look })));
    const head = [
      cells(Object.keys(columns), { size: 9, colour: MUTED }),
      this.rule(GOLD, 4),
    ];
    const continued = this.row([
      { text: `${name}, continued`, colour: this.accent },
    ]);
    this.waiting.push(...head);
    for (const texts of rows)
      this.place(
        [cells(texts, { size: 10.5 }), this.rule(palette.line[0], 4)],
        [continued, ...head],
      );
  }

  /** The closing words, with the code and QR that verify the paper. */
  seal(code: string, words: string[]): void {
    const side = 72;
    const beside = [
      { text: code, size: 13 },
      { text: `Verify it at ${verifyAddress()}`, size: 10 },
      ...words.map((text) => ({ text, size: 9.5, colour: MUTED })),
    ].map((cell) => this.row([{ ...cell, width: 0.8 }]));
    const height = beside.reduce((sum, row) => sum + row.height, 0);
    this.put(
      this.space(22),
      this.rule(GOLD, 12),
      {
        height: 0,
        draw: () =>
          drawQrCode(this.pdf, code, LEFT + WIDTH - side, this.y, side),
      },
      ...beside,
      this.space(Math.max(side - height, 0)),
    );
  }

  /** Every page bears `mark` and its number, so that none can be swapped or left out. */
  finish(mark: string): Promise<Buffer> {
    if (this.lackedLetters)
      this.smallPrint(
        'A question mark may stand for a letter that our typeface lacks.',
      );
    const { count } = this.pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      const small = { size: 8.5, colour: MUTED, centred: true };
      this.y = 36;
      if (page > 0) this.row([{ text: this.running, ...small }]).draw();
      this.y = BOTTOM + 20;
      const text = `${mark} · Page ${page + 1} of ${count}`;
      this.row([{ text, ...small }]).draw();
    }
    this.pdf.end();
    return buffer(this.pdf);
  }
}
