import type { Catalogue, Importer } from '../../content/kind';
import { field } from '../../content/typed';
import { parseEncounter } from './encounter';
import { importCcfolia } from './import/ccfolia';
import { cardTable, characterTable } from './import/tables';
import { importUdonarium } from './import/udonarium';
import { cardKind, characterKind, encounterKind, statusKind } from './kinds';

const importEncounter: Importer = ({ json }) =>
  field(json, 'characters') ? [{ kind: encounterKind, value: parseEncounter(json) }] : undefined;

export const catalogue: Catalogue = {
  kinds: [encounterKind, characterKind, cardKind, statusKind],
  importers: [importCcfolia, importUdonarium, importEncounter],
  layouts: [characterTable, cardTable],
};
