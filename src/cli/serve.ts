import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { BadInput } from './bad-input.ts';
import { flush, print } from './terminal/streams.ts';

/** A browser keeps saved work under the address, port included, so the game never moves to another by itself. */
export const DEFAULT_PORT = 4680;

/** The build puts the site beside the command. */
const SITE = fileURLToPath(new URL('web/', import.meta.url));

export async function serve(port: number, json: boolean): Promise<void> {
  if (!existsSync(`${SITE}index.html`))
    throw new BadInput('The game is not built. Run "npm run build" first.');

  // In `dev` mode sirv looks at the disk on each request, so a rebuild needs no restart.
  const server = createServer(sirv(SITE, { dev: true, etag: true }));
  await listen(server, port);
  const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
  print(json ? `${JSON.stringify({ address })}\n` : `Treads & Tombs is at ${address}\n`);
  if (!(await flush())) return;
  process.stderr.write('Press Ctrl+C to stop.\n');
  await once(server, 'close');
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const advice = 'Choose another with --port (with npm: npm start -- --port 8080).';
    if (code === 'EADDRINUSE') {
      throw new BadInput(
        `Port ${port} is in use. If the game is running already, it is at http://localhost:${port}/. ${advice}`,
      );
    }
    if (code === 'EACCES') throw new BadInput(`You do not have permission to use port ${port}. ${advice}`);
    throw new BadInput(`Port ${port} cannot be used: ${message}`);
  }
}
