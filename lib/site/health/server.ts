import 'server-only';
import { probeServices } from '@/lib/firebase/probe';
import { READ_DEADLINE_MS } from '@/lib/shared/deadline';

export interface Health {
  ok: boolean;
  services: Record<string, 'ok' | 'down'>;
}

/** Anyone may ask, so the causes go to the log alone. */
export async function readHealth(): Promise<Health> {
  const probes = await probeServices(READ_DEADLINE_MS);
  const services: Health['services'] = {};
  for (const { service, fault } of probes) {
    services[service] = fault === null ? 'ok' : 'down';
    if (fault !== null) console.error(`${service} is down: ${fault}`);
  }
  return { ok: probes.every(({ fault }) => fault === null), services };
}
