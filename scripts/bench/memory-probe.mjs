// Loaded into the web server. It keeps a file of the most memory that the process has held, in KiB,
// and another of the processor time that it has used, in ms.
import { writeFileSync } from 'node:fs';

const file = String(process.env.BENCH_MEMORY_FILE);
setInterval(() => {
  if (!process.title.startsWith('next-server')) return;
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  writeFileSync(file, String(maxRSS));
  writeFileSync(
    `${file}-processor`,
    String((userCPUTime + systemCPUTime) / 1000),
  );
}, 200).unref();
