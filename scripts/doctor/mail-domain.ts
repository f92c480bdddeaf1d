import type { Finding } from './finding';

/** As `resolveTxt` in node:dns. */
export type ResolveText = (name: string) => Promise<string[][]>;

/** A key can be found only by its name. These are the names that the larger providers give. */
const SELECTORS =
  'default dkim mail smtp google selector1 selector2 s1 s2 k1 k2 k3 mx brevo1 resend mailjet fm1 zoho zmail protonmail sig1'.split(
    ' ',
  );

/** Whether the DNS vouches for email from this domain. */
export async function checkMailDomain(
  domain: string,
  resolve: ResolveText,
): Promise<Finding[]> {
  async function records(name: string, kind: RegExp): Promise<string[]> {
    const found = await resolve(name).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOTFOUND' || error.code === 'ENODATA') return [];
      throw error;
    });
    return found
      .map((parts) => parts.join(''))
      .filter((text) => kind.test(text));
  }
  const anyOf = async (names: string[], kind: RegExp): Promise<boolean> =>
    (await Promise.all(names.map((name) => records(name, kind)))).flat()
      .length > 0;

  // A domain's DMARC record covers those under it.
  const parents = domain
    .split('.')
    .map((_, at, labels) => labels.slice(at).join('.'))
    .slice(0, -1);
  const answers = await Promise.all([
    records(domain, /^v=spf1( |$)/i),
    anyOf(
      SELECTORS.map((name) => `${name}._domainkey.${domain}`),
      /(^|;)\s*p=[\w+/]/,
    ),
    anyOf(
      parents.map((name) => `_dmarc.${name}`),
      /^v=DMARC1\b/,
    ),
  ]).catch(() => null);
  if (!answers)
    return [
      [
        'note',
        `The DNS did not answer, so SPF, DKIM and DMARC for ${domain} were not checked.`,
      ],
    ];

  const [spf, dkim, dmarc] = answers;
  const oneSpf: Finding =
    spf.length === 1
      ? [
          'ok',
          `${domain} has an SPF record. It must name your mail provider: ${spf[0]}`,
        ]
      : [
          'fix',
          `${domain} has ${spf.length} SPF records, so none counts. Join them into one.`,
        ];
  return [
    spf.length > 0
      ? oneSpf
      : [
          'note',
          `${domain} has no SPF record. Add the one that your mail provider gives, if it gives one.`,
        ],
    dkim
      ? ['ok', `${domain} has a DKIM key.`]
      : [
          'note',
          `${domain} has no DKIM key under any usual name. See that your mail provider lists the domain as verified, or email will be taken for spam.`,
        ],
    dmarc
      ? ['ok', `${domain} has a DMARC record.`]
      : [
          'note',
          `${domain} has no DMARC record, which Gmail and Yahoo want from lists. Add a TXT record at _dmarc.${domain} that says v=DMARC1; p=none`,
        ],
  ];
}
