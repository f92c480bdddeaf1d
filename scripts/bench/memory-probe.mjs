// Loaded into the web server. It keeps a file of the most memory that the process has held, in KiB,
// and another of the processor time that it has used, in ms.
import { renameSync, writeFileSync } from 'node:fs';

const file = String(process.env.BENCH_MEMORY_FILE);

/** A reader never finds it half written. @type {(name: string, figure: number) => void} */
const keep = (name, figure) => {
  writeFileSync(`${file}-new`, String(figure));
  renameSync(`${file}-new`, name);
};

setInterval(() => {
  if (!process.title.startsWith('next-server')) return;
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  keep(file, maxRSS);
  keep(`${file}-processor`, (userCPUTime + systemCPUTime) / 1000);
}, 200).unref();
