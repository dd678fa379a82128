// Udonarium's XML: one character, or a room that holds several.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Found, Importer } from '../../../content/kind';
import { elementsIn } from '../../../content/source';
import { plain } from '../../../content/typed';
import { characterFrom, type Figure } from './character-sheet';

const is = (element: XmlElement, tag: string): boolean => plain(element.name) === tag;

const attribute = ({ attributes }: XmlElement, name: string): string =>
  Object.entries(attributes).find(([key]) => plain(key) === name)?.[1] ?? '';

/** A gauge's text is its maximum. */
function figureOf(element: XmlElement): Figure {
  const [label, text] = [attribute(element, 'name'), element.text.trim()];
  return plain(attribute(element, 'type')) === 'numberresource'
    ? { label, value: attribute(element, 'currentvalue'), max: text }
    : { label, value: text };
}

function readCharacter(character: XmlElement): Found {
  const isLeaf = ({ children }: XmlElement): boolean =>
    children.every(({ type }) => type !== 'element');
  const figures = elementsIn(character)
    .filter((one) => is(one, 'data') && isLeaf(one))
    .map(figureOf);
  return characterFrom(figures.find(({ label }) => plain(label) === 'name')?.value ?? '', figures);
}

export const importUdonarium: Importer = ({ xml }) => {
  const isPiece = (element: XmlElement): boolean =>
    is(element, 'character') && (element === xml || element.parent === xml);
  const characters = xml ? elementsIn(xml).filter(isPiece) : [];
  return characters.length > 0 ? characters.map(readCharacter) : undefined;
};
