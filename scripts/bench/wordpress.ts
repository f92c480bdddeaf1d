import { execFile } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { freePort, LOOPBACK } from '../../local/process/ports';
import { spawnTethered } from '../../local/process/tethered';
import { LIMITS } from '../../lib/shared/limits';
import type { PageText } from './baseline';
import { samplePost } from './sample-prose';
import type { Stops } from './site';

const run = promisify(execFile);

const PACKAGES =
  'wordpress wordpress-theme-twentytwentythree mariadb-server apache2 libapache2-mod-php php-mysql';
const CORE = '/usr/share/wordpress';
const THEME = `${CORE}/wp-content/themes/twentytwentythree`;
const APACHE = '/usr/sbin/apache2';
const MARIADB = '/usr/sbin/mariadbd';

const settingsOf = (url: string, databasePort: number): string => `<?php
define('DB_HOST', '${LOOPBACK}:${databasePort}');
define('DB_NAME', 'test');
define('DB_USER', 'sample');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('DISABLE_WP_CRON', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('A sample church', 'sample', 'sample@example.org', true);
update_option('show_avatars', 0);
$texts = json_decode(file_get_contents('texts.json'), true);
update_option('posts_per_page', count($texts) - 1);
foreach ($texts as $text) $id = wp_insert_post($text + ['post_status' => 'publish']);
echo $id;`;

const apacheSettings = (root: string, port: number): string => `
ServerName localhost
Listen ${LOOPBACK}:${port}
User www-data
Group www-data
PidFile ${root}/apache.pid
DefaultRuntimeDir ${root}
ErrorLog ${root}/apache.log
DocumentRoot ${root}/site
DirectoryIndex index.php
${['mpm_prefork', 'authz_core', 'dir', 'mime', 'filter', 'deflate']
  .map(
    (name) =>
      `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`,
  )
  .join('\n')}
Include /etc/apache2/mods-available/php*.load
Include /etc/apache2/mods-available/deflate.conf
TypesConfig /etc/mime.types
AddHandler application/x-httpd-php .php`;

async function serve(
  program: string,
  args: string[],
  port: number,
  stops: Stops,
): Promise<void> {
  const server = spawnTethered(program, args);
  stops.push(server.stop);
  if (!(await server.listensOn(port)))
    throw new Error(`${server.output()}\n${program} did not start.`);
}

async function startDatabase(root: string, stops: Stops): Promise<number> {
  const port = await freePort();
  const own = [
    '--no-defaults',
    `--datadir=${root}/database`,
    `--user=${userInfo().username}`,
  ];
  await run('mariadb-install-db', own);
  const listening = [
    `--socket=${root}/database.sock`,
    `--bind-address=${LOOPBACK}`,
    `--port=${port}`,
    '--skip-grant-tables',
  ];
  await serve(MARIADB, [...own, ...listening], port, stops);
  return port;
}

/** Debian's WordPress under Apache, as it installs, with one of our pages' text and a feed's worth of posts. */
export async function startWordPress(
  { title, paragraphs }: PageText,
  stops: Stops,
): Promise<{ page: string; feed: string } | undefined> {
  if (![THEME, APACHE, MARIADB].every(existsSync)) {
    console.log(`To compare with WordPress, install Debian's ${PACKAGES}.`);
    return undefined;
  }
  console.log('Starting WordPress…');
  const root = mkdtempSync(path.join(tmpdir(), 'union-peer-'));
  stops.push(() => rm(root, { recursive: true, force: true }));
  chmodSync(root, 0o755);
  const site = path.join(root, 'site');
  mkdirSync(site);
  // Debian's tree is full of links to other packages, and its .htaccess leads into /etc.
  await run('cp', ['-RL', `${CORE}/.`, site]);

  const port = await freePort();
  const url = `http://localhost:${port}`;
  const posts = Array.from({ length: LIMITS.postPage }, (_, number) => ({
    post_title: `Sample post ${number}`,
    post_content: samplePost(number),
  }));
  const page = {
    post_type: 'page',
    post_title: title,
    post_content: paragraphs.join('\n\n'),
  };
  writeFileSync(`${site}/texts.json`, JSON.stringify([...posts, page]));
  writeFileSync(
    `${site}/wp-config.php`,
    settingsOf(url, await startDatabase(root, stops)),
  );
  const { stdout: id } = await run('php', ['-r', INSTALL], { cwd: site });

  writeFileSync(`${root}/apache.conf`, apacheSettings(root, port));
  await serve(
    APACHE,
    ['-f', `${root}/apache.conf`, '-DFOREGROUND'],
    port,
    stops,
  );
  return { page: `${url}/?page_id=${Number(id)}`, feed: `${url}/` };
}
