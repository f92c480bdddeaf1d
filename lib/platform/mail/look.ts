import { type Colour, COLOURS } from '@/lib/shared/colours';
import { palette } from '@/tailwind.config';

const { paper, surface, ink, muted, line, gold } = palette;
const onAccent = palette['on-accent'];

export interface Look {
  /** By tag or by role. They go inline, since many mail programs drop a style sheet. */
  styles: Record<string, string>;
  /** For those that keep one, and follow the dark scheme. */
  dark: string;
}

export function lookOf(colour: Colour): Look {
  const { accent } = COLOURS[colour];
  const cell = `padding:6px 8px;border:1px solid ${line[0]}`;
  const heading = 'margin:24px 0 12px;line-height:1.25;font-weight:600';
  return {
    styles: {
      page: `padding:20px 12px;background:${paper[0]};color:${ink[0]};font:18px/1.55 Literata,Georgia,'Times New Roman',serif;overflow-wrap:anywhere;word-break:break-word`,
      name: `max-width:600px;margin:0 auto;padding-bottom:14px;text-align:center;font-size:22px;color:${accent[0]}`,
      sheet: `max-width:560px;margin:0 auto;padding:8px 20px;background:${surface[0]};border:1px solid ${line[0]};border-top:3px solid ${accent[0]}`,
      small: `max-width:560px;margin:0 auto;padding:4px 20px;font-size:15px;color:${muted[0]}`,
      button: `display:inline-block;padding:12px 24px;border-radius:6px;background:${accent[0]};color:${onAccent[0]};font-weight:600;text-decoration:none`,
      p: 'margin:16px 0',
      a: `color:${accent[0]}`,
      h2: `${heading};font-size:24px`,
      h3: `${heading};font-size:20px`,
      blockquote: `margin:16px 0;padding:0 16px;border-left:3px solid ${gold[0]}`,
      figure: 'margin:16px 0',
      figcaption: 'font-size:15px;font-style:italic',
      img: 'max-width:100%;height:auto',
      hr: `margin:24px 0;border:0;border-top:1px solid ${line[0]}`,
      table: 'border-collapse:collapse;font-size:16px;color:inherit',
      th: cell,
      td: cell,
    },
    dark: [
      `body,.page{background:${paper[1]};color:${ink[1]};}`,
      `.sheet{background:${surface[1]};border-color:${accent[1]} ${line[1]} ${line[1]};}`,
      `.small{color:${muted[1]};}`,
      `a,.name{color:${accent[1]};}`,
      `.button{background:${accent[1]};color:${onAccent[1]};}`,
      `hr,th,td{border-color:${line[1]};}`,
    ]
      .join('')
      .replaceAll(';', '!important;'),
  };
}
