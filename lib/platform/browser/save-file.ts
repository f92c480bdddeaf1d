/** Hands a file that the page has fetched to the browser's downloads. */
export function saveBlob(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  // Safari reads it only after asking the person.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
}
