import type { Catalogue, Importer } from '../../content/kind';
import { field } from '../../content/typed';
import { parseTyped } from '../../engine/tidy';
import { mapKind, teamKind } from './kinds';
import { rosterTable } from './roster-table';

const importTeam: Importer = ({ json }) =>
  field(json, 'members')
    ? [{ kind: teamKind, value: parseTyped(teamKind.schema, json) }]
    : undefined;

export const catalogue: Catalogue = {
  kinds: [teamKind, mapKind],
  importers: [importTeam],
  layouts: [rosterTable],
};
