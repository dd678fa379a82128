import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { parseJson } from '../engine/files';
import { Problem } from '../engine/text';
import { problems } from './problems';

/** A file or a paste, parsed once for all the importers. */
export interface Source {
  /** What to call content that has no name of its own. */
  title?: string;
  text: string;
  json?: unknown;
  xml?: XmlElement;
}

/** A list may open with a title in brackets, and a wiki row with a link, and neither is JSON. */
const JSON_START = /^(?:\{|\[\s*(?:[\]{"\d]|null|$))/;
const LEADING_COMMENTS = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/;

export function sourceOf(typed: string, title?: string): Source {
  const text = typed
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    // What is copied from a chat comes between fences. Its lines keep their numbers.
    .replace(/^```\w*/gm, '');
  const start = text.trimStart().slice(0, 5000).replace(LEADING_COMMENTS, '');
  if (JSON_START.test(start)) return { title, text, json: parseJson(text) };
  return start.startsWith('<') && /<\/|\/>|^<\?xml/.test(text.trimStart())
    ? { title, text, xml: rootOf(text) }
    : { title, text };
}

function rootOf(text: string): XmlElement | undefined {
  try {
    return parseXml(text.trim()).root ?? undefined;
  } catch (error) {
    if (error instanceof XmlError) {
      throw new Problem(problems.badXml(error.message.replace(/\n[^]*/, '').slice(0, 200)));
    }
    // The parser recurses, so the only other way for it to fail is to run out of stack.
    throw new Problem(problems.tooDeep);
  }
}

/** An element and all within it, in the file's order. */
export function elementsIn(root: XmlElement): XmlElement[] {
  const found: XmlElement[] = [];
  const waiting = [root];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    for (const child of next.children.toReversed()) {
      if (child instanceof XmlElement) waiting.push(child);
    }
  }
  return found;
}
