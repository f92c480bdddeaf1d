/** What the journey needs of a browser. Playwright can drive neither of Debian's builds. Elements are named by XPath. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(path: string): Promise<unknown>;
  /** By key, into whatever has the focus. A line break is Enter. */
  type(text: string): Promise<unknown>;
  choose(path: string, file: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

/** Neither browser's window goes as narrow as a phone, but this is within the site's phone layout. */
export const WINDOW = { width: 500, height: 900 };
