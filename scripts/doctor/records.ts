import type { Child } from '../../lib/firebase/node-query';
import { readValue } from '../../lib/firebase/nodes';
import { tryRecord } from '../../lib/firebase/records';
import type { Collection } from '../../lib/platform/records/collection';
import type { NodeStore } from '../../lib/platform/records/node';
import { COLLECTIONS, NODES } from '../../lib/site/records';
import { count, quoted } from '../operator/progress';
import { everyChild, everyDocument } from '../operator/stored';
import type { Finding } from './finding';

const NAMED = 5;

async function* documentsIn(name: string): AsyncGenerator<Child> {
  for await (const document of everyDocument(name))
    yield { key: document.id, value: document.data() };
}

async function* recordsIn({ name, depth }: NodeStore): AsyncGenerator<Child> {
  if (depth === 0) return yield { key: name, value: await readValue(name) };
  for await (const child of everyChild(name)) {
    if (depth === 1 || typeof child.value !== 'object') yield child;
    else
      for (const [key, value] of Object.entries(child.value ?? {}))
        yield { key, value };
  }
}

async function check(
  { name, schema }: Collection | NodeStore,
  records: AsyncIterable<Child>,
): Promise<Finding[]> {
  const malformed: string[] = [];
  let hasSamples = false;
  for await (const { key, value } of records) {
    if (value !== null && tryRecord(schema, key, value) === undefined)
      malformed.push(key);
    hasSamples ||= /^sample(-\d+|-member|-student)?$/.test(key);
  }
  const findings: Finding[] = [];
  if (malformed.length > 0) {
    const keys =
      malformed.slice(0, NAMED).map(quoted).join(', ') +
      (malformed.length > NAMED ? ', …' : '');
    findings.push([
      'note',
      `${name} has ${count(malformed.length, 'malformed record')}, which the site skips: ${keys}`,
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
