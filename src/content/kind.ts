// The contract by which a game offers its content to the library and to the import.
import type * as v from 'valibot';
import type { Name, Text } from '../engine/text';
import type { Source } from './source';
import type { Layout } from './layout';

export interface Named {
  name: Name;
}

/** The things of one kind that are at hand, samples aside. */
export type Kept = <Value extends Named>(kind: Kind<Value>) => readonly Value[];

/** One kind of thing that a player can make and keep. Its values are plain JSON. */
export interface Kind<Value extends Named = Named> {
  /** The game's id, a hyphen and a word. Packs and the phone's storage hold it. */
  readonly id: string;
  readonly name: Text;
  readonly plural: Text;
  /** Built from the schemas of the log. Unfinished work passes it too, and has `faults`. */
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly samples: readonly Value[];
  /** What a new one starts as. */
  readonly blank: Value;
  /** A line that tells it from its neighbours. */
  describe(value: Value): Name;
  /** A line for each of its parts, by which to check an import. */
  contents?(value: Value, kept: Kept): Name[];
  /** What its owner should mend before playing it. */
  faults?(value: Value, kept: Kept): Text[];
  /** What `entaku inspect --json` prints, where that is not the value itself. */
  report?(value: Value, kept: Kept): object;
}

/** A number that a file left open. The value holds a stand-in until a person answers. */
export interface Query {
  text: Text;
  label: Text;
  least: number;
  most: number;
  /** A number that is typed in goes to each of these. */
  fields: [string, ...string[]];
  /** What the file may have meant. */
  options: { label: string; changes: Record<string, number> }[];
}

export interface Item<Value extends Named = Named> {
  kind: Kind<Value>;
  value: Value;
}

export interface Found extends Item {
  /** What was left out or changed in reading it. */
  notes?: Text[];
  queries?: Query[];
}

/** Gives nothing for a format that is not its own, and throws a Problem where its own is broken. */
export type Importer = (source: Source) => Found[] | undefined;

/** What `src/games/<game>/catalogue.ts` exports as `catalogue`. */
export interface Catalogue {
  kinds: readonly Kind[];
  importers: readonly Importer[];
  /** The spreadsheets that it reads. */
  layouts: readonly Layout[];
}

/** What these items offer, on top of what is kept already. */
export const keptWith =
  (items: readonly Item[], kept: Kept = () => []): Kept =>
  <Value extends Named>(kind: Kind<Value>) => [
    ...kept(kind),
    ...items.filter((item): item is Item<Value> => item.kind === kind).map(({ value }) => value),
  ];
