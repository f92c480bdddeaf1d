import { preload } from 'react-dom';
import regular from './fonts/literata-400-normal.woff2';
import semibold from './fonts/literata-600-normal.woff2';

/** Fetched beside the stylesheet rather than after it, so that the text does not reflow. Many pages have no italics. */
export function preloadFonts(): void {
  for (const href of [regular, semibold])
    preload(href, { as: 'font', type: 'font/woff2' });
}
