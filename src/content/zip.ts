import { Unzip, UnzipInflate } from 'fflate';
import { Problem } from '../engine/text';
import { problems } from './problems';

export const MAX_UNPACKED_BYTES = 16_000_000;
/** Deflate gains a thousandfold at most, so one step overshoots the limit by about 4 MB. */
const STEP_BYTES = 4096;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

interface Unpacked {
  name: string;
  bytes: Uint8Array;
}

/** A zip's XML files. It counts what comes out, since the sizes that a zip states may be false. */
export function xmlFilesIn(zip: Uint8Array): Unpacked[] {
  const files: Unpacked[] = [];
  let [unpacked, unfinished] = [0, 0];
  let fault: Problem | undefined;
  const reader = new Unzip((file) => {
    if (/^(?:xl\/|mimetype$)/.test(file.name)) fault = new Problem(problems.workbook);
    if (!/\.xml$/i.test(file.name) || file.name.startsWith('__MACOSX/')) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MAX_UNPACKED_BYTES)
        fault = new Problem(problems.zipTooLarge(MAX_UNPACKED_BYTES));
      chunks.push(chunk);
      if (!isLast) return;
      unfinished--;
      files.push({ name: file.name, bytes: joined(chunks) });
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let start = 0; start < zip.length && !fault; start += STEP_BYTES) {
      reader.push(zip.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= zip.length);
    }
  } catch {
    unfinished++;
  }
  if (fault) throw fault;
  if (unfinished > 0 || !hasEnd(zip)) throw new Problem(problems.brokenZip);
  return files;
}

/** A zip that was cut between two files unpacks without an error, but lacks its closing record. */
function hasEnd(zip: Uint8Array): boolean {
  const tail = zip.subarray(-65_557);
  return tail.some((_, at) => [0x50, 0x4b, 5, 6].every((byte, step) => tail[at + step] === byte));
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((start, chunk) => (bytes.set(chunk, start), start + chunk.length), 0);
  return bytes;
}
