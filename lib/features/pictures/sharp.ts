import type Sharp from 'sharp';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- Its ES module build does not parse in Node 20.9.
export const sharp: typeof Sharp = require('sharp');
