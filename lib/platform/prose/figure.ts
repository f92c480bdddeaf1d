export interface Figure {
  url: string;
  width?: number;
  height?: number;
}

/** A picture's address as prose holds it. With its size, the page does not jump when it arrives. */
export function figureUrl({ url, width, height }: Figure): string {
  // Markdown would need a backslash before each bracket.
  const address = url.replaceAll('(', '%28').replaceAll(')', '%29');
  return width && height ? `${address}#${width}x${height}` : address;
}

export function figureOf(address: string): Figure {
  const [path = '', size = ''] = address.split('#');
  const url = path.replaceAll('%28', '(').replaceAll('%29', ')');
  const [, width, height] = /^([1-9]\d{0,4})x([1-9]\d{0,4})$/.exec(size) ?? [];
  return width
    ? { url, width: Number(width), height: Number(height) }
    : { url };
}

/** Only these are shown. Any other host could track who reads the page. */
export const isUploaded = (url: string): boolean =>
  /^\/media\/(blogImages|churchFiles)\/[\w-]+\/[\w-]+\/[^/\\?#\s]+$/.test(url);
