/** A scheme, or a host name whose ending is not a file's. */
const NEW_ADDRESS =
  /^(https?:\/\/|([\p{L}\p{N}-]+\.)+(?!(s?html?|php|aspx?|pdf|jpe?g|png)\b)\p{L}{2,}([/:?#]|$))/iu;

/** Past the host, an address may hold commas of its own. */
const hasPath = (link: string): boolean => /[^:/][/?#]/.test(link);

/** The links in a list with commas or line breaks between them. */
export function splitLinks(list: string): string[] {
  return list.split(/\n|,(?=\s)|(?<=\s),/).flatMap((run) => {
    const links: string[] = [];
    for (const part of run.trim().split(',')) {
      const continues = hasPath(links.at(-1) ?? '') && !NEW_ADDRESS.test(part);
      links.push(continues ? `${links.pop()},${part}` : part);
    }
    return links.map((link) => link.replace(/(?<!,),+$/, '')).filter(Boolean);
  });
}
