import type { Child } from '../../lib/firebase/node-query';
import { tryRecord } from '../../lib/firebase/records';
import type { Collection } from '../../lib/platform/records/collection';
import type { NodeStore } from '../../lib/platform/records/node';
import { counted } from '../../lib/shared/text/counted';
import { pagesOfNode } from '../../lib/site/backups/database';
import { itemsOf } from '../../lib/site/backups/sources';
import { COLLECTIONS, NODES } from '../../lib/site/records';
import { quoted } from '../operator/progress';
import { everyDocument } from '../../lib/firebase/stored';
import type { Finding } from './finding';

const NAMED = 5;

async function* documentsIn(name: string): AsyncGenerator<Child> {
  for await (const document of everyDocument(name))
    yield { key: document.id, value: document.data() };
}

async function* recordsIn(node: NodeStore): AsyncGenerator<Child> {
  for await (const { path, value } of itemsOf(pagesOfNode(node)))
    yield { key: path.slice(path.lastIndexOf('/') + 1), value };
}

async function check(
  { name, schema }: Collection | NodeStore,
  records: AsyncIterable<Child>,
): Promise<Finding[]> {
  const malformed: string[] = [];
  let hasSamples = false;
  for await (const { key, value } of records) {
    if (tryRecord(schema, key, value) === undefined) malformed.push(key);
    hasSamples ||= /^sample(-\d+|-member|-student)?$/.test(key);
  }
  const findings: Finding[] = [];
  if (malformed.length > 0) {
    const keys =
      malformed.slice(0, NAMED).map(quoted).join(', ') +
      (malformed.length > NAMED ? ', …' : '');
    findings.push([
      'note',
      `${name} has ${counted(malformed.length, 'malformed record')}, which the site skips: ${keys}`,
    ]);
  }
  if (hasSamples)
    findings.push(['note', `${name} still holds the local site's samples.`]);
  return findings;
}

/** Reads every declared record that a backup would hold, as the site reads it. */
export async function checkDeclaredRecords(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const kind of COLLECTIONS)
    findings.push(...(await check(kind, documentsIn(kind.name))));
  for (const kind of NODES.filter(({ passing }) => !passing))
    findings.push(...(await check(kind, recordsIn(kind))));
  return findings.length > 0
    ? findings
    : [['ok', 'Every stored record can be read.']];
}
