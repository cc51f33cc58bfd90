import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { root } from '../shell.mjs';

/**
 * Serves a folder to this machine alone. Port 0 takes any free one.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export async function serveFolder(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://localhost:${address.port}/`, server };
}

export default async function serve() {
  const dist = join(root, 'dist');
  const { url } = await serveFolder(dist, Number(process.env.PORT ?? 8080)).catch(() => serveFolder(dist));
  console.log(`perceptron-lab is at ${url} (Ctrl+C stops it)`);
}
