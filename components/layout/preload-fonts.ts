import { preload } from 'react-dom';
import italic from './fonts/literata-400-italic.woff2';
import regular from './fonts/literata-400-normal.woff2';
import semibold from './fonts/literata-600-normal.woff2';

/** Fetched beside the stylesheet rather than after it, so that the text does not reflow. */
export function preloadFonts(): void {
  for (const href of [regular, semibold, italic])
    preload(href, { as: 'font', type: 'font/woff2' });
}
