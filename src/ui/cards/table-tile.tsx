import type { JSX } from '@solidjs/web';
import { Glyph } from '../glyph';
import { Tile, type TileProps } from '../tile';

const TABLES = {
  phones: 'M3 4h7v16H3zM14 4h7v16h-7zM6 17h1M17 17h1',
  passed: 'M8 3h8v18H8zM11.5 18h1M5 9l-3 3 3 3M19 9l3 3-3 3',
  tablet: 'M4 2h16v20H4zM4 12h16M9 6h6M9 18h6',
  paper: 'M10 4h10v15H10zM10 7L3 9l4 12 6-2',
};

/** One way for two players to sit down to a card game. */
export const TableTile = (props: TileProps & { table: keyof typeof TABLES }): JSX.Element => (
  <Tile {...props} icon={<Glyph path={TABLES[props.table]} />} />
);
