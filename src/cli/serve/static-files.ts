import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Starts past the end of any file, so sirv answers 416 with the file's size. */
const UNSATISFIABLE_RANGE = `bytes=${Number.MAX_SAFE_INTEGER}-`;

/**
 * sirv throws on a reversed or unsafe range, and misreads `-n`, `0-0` and lists of ranges. Those
 * that it misreads are dropped, which RFC 9110 allows: the response is then the whole file.
 */
function normalizeRange(header = ''): string | undefined {
  const [, start, end] = /^bytes=(\d{1,15})-(\d{1,15})?$/.exec(header) ?? [];
  if (start === undefined) return undefined;
  const lastByte = Number(end ?? Infinity);
  if (Number(start) > lastByte) return UNSATISFIABLE_RANGE;
  return lastByte === 0 ? undefined : header;
}

/** Serves the files under `root`. A read error ends only its own response. */
export function createFileHandler(root: string): RequestListener {
  // `dev` reads the directory at each request, so a rebuild needs no restart.
  const serveFile = sirv(root, { dev: true, etag: true });
  return (request, response) => {
    request.headers.range = normalizeRange(request.headers.range);
    // sirv pipes the file with no error listener, and leaves it open when the client disconnects.
    response.once('pipe', (file) => {
      file.on('error', () => response.destroy());
      // A pipelined response that is still queued gets no `close` event, but its request does.
      const closeFile = (): void => void file.destroy();
      response.once('close', closeFile);
      request.once('error', closeFile);
    });
    try {
      serveFile(request, response);
    } catch {
      // A rebuild can delete the file between sirv's `existsSync` and `statSync`.
      response.destroy();
    }
  };
}
