import * as v from 'valibot';

/** A `v.variant('type', [...])` of plain object schemas. */
export type TaggedSchema<Value> = v.GenericSchema<unknown, Value> & {
  readonly options: readonly (v.GenericSchema & {
    readonly entries: { readonly type: { readonly literal: string } };
  })[];
};

interface Layout {
  type: string;
  fields: string[];
  /** The option's own schema, which spares the search among all options. */
  schema: v.GenericSchema;
}

const ABORT_EARLY = { abortEarly: true };

const layoutsBySchema = new WeakMap<object, Layout[]>();

function layoutsOf(schema: TaggedSchema<unknown>): Layout[] {
  let layouts = layoutsBySchema.get(schema);
  if (!layouts) {
    layouts = schema.options.map((option) => ({
      schema: option,
      type: option.entries.type.literal,
      fields: Object.keys(option.entries).filter((field) => field !== 'type'),
    }));
    layoutsBySchema.set(schema, layouts);
  }
  return layouts;
}

/** Drops the type's and the fields' names, which would be most of an entry's bytes. */
export function pack<Value extends { type: string }>(
  schema: TaggedSchema<Value>,
  value: Value,
): unknown[] {
  const layouts = layoutsOf(schema);
  const tag = layouts.findIndex(({ type }) => type === value.type);
  const fields: Record<string, unknown> = value;
  const packed = [tag, ...(layouts[tag]?.fields ?? []).map((field) => fields[field])];
  while (packed.at(-1) === undefined) packed.pop();
  return packed;
}

/** The checked value, or undefined if it fails the schema. */
export function unpack<Value>(schema: TaggedSchema<Value>, packed: unknown): Value | undefined {
  if (!Array.isArray(packed) || typeof packed[0] !== 'number') return undefined;
  const layout = layoutsOf(schema)[packed[0]];
  if (!layout) return undefined;
  const value: Record<string, unknown> = { type: layout.type };
  layout.fields.forEach((field, index) => {
    if (packed[index + 1] !== undefined) value[field] = packed[index + 1];
  });
  const result = v.safeParse(layout.schema, value, ABORT_EARLY);
  return result.success ? (result.output as Value) : undefined;
}
