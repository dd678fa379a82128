// Ccfolia's clipboard format: https://docs.ccfolia.com/developer-api/clipboard-api
import type { Importer } from '../../../content/kind';
import { field, plain, wholeOf } from '../../../content/typed';
import { isRecord } from '../../../engine/schemas';
import { Problem } from '../../../engine/text';
import { characterFrom, type Figure } from './character-sheet';

const noData = {
  en: 'data: A Ccfolia character needs this field, as an object.',
  ja: 'data：ココフォリアのキャラクターには、この項目（オブジェクト）が必要です。',
};

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

const figuresIn = (list: unknown, areGauges: boolean): Figure[] =>
  (Array.isArray(list) ? list : []).map((entry) => ({
    label: textOf(field(entry, 'label')),
    value: textOf(field(entry, 'value')),
    max: areGauges ? textOf(field(entry, 'max')) : undefined,
  }));

const isCharacter = (entry: unknown): boolean =>
  plain(textOf(field(entry, 'kind'))) === 'character';

export const importCcfolia: Importer = ({ json }) => {
  const entries = [json].flat();
  if (!entries.every(isCharacter)) return undefined;
  return entries.map((entry) => {
    const data = field(entry, 'data');
    if (!isRecord(data)) throw new Problem(noData);
    const initiative = textOf(field(data, 'initiative'));
    return characterFrom(textOf(field(data, 'name')), [
      ...figuresIn(field(data, 'status'), true),
      ...figuresIn(field(data, 'params'), false),
      // A piece whose initiative was never set has 0.
      ...(wholeOf(initiative) === 0 ? [] : [{ label: 'initiative', value: initiative }]),
    ]);
  });
};
