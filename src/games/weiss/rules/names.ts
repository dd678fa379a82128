// How a name or trait in an ability's text is compared with those printed on a card.
import { en, ja, type Name } from '../../../engine/text';

export const normalizeName = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s"'“”‘’]/g, '')
    .toLowerCase();

/** Card sets write a translated trait as `English 《日本語》`, and its abilities use either. */
export const getSpellings = (name: Name): string[] =>
  [en(name), ja(name)].flatMap((one) => [one, ...one.split(/[《》]/)]).map(normalizeName);
