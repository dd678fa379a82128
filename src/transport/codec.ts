import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';

/** A compact binary layout, stated once for both directions. `read` throws on bad bytes. */
export interface Codec<T> {
  write(encoder: encoding.Encoder, value: T): void;
  read(decoder: decoding.Decoder): T;
}

export type ValueOf<C> = C extends Codec<infer T> ? T : never;

export function checked<T>(codec: Codec<T>, isValid: (value: T) => boolean): Codec<T> {
  return {
    ...codec,
    read(decoder) {
      const value = codec.read(decoder);
      if (!isValid(value)) throw new Error('Invalid value');
      return value;
    },
  };
}

export const uint = checked<number>(
  { write: encoding.writeVarUint, read: decoding.readVarUint },
  Number.isSafeInteger,
);
export const boolean: Codec<boolean> = {
  write: (encoder, value) => uint.write(encoder, Number(value)),
  read: (decoder) => uint.read(decoder) !== 0,
};
export const text: Codec<string> = { write: encoding.writeVarString, read: decoding.readVarString };
export const bytes: Codec<Uint8Array> = {
  write: encoding.writeVarUint8Array,
  read: decoding.readVarUint8Array,
};

/** All remaining bytes. */
export const rest: Codec<Uint8Array> = {
  write: encoding.writeUint8Array,
  read: decoding.readTailAsUint8Array,
};

export const optional = <T>(codec: Codec<T>): Codec<T | undefined> => ({
  write(encoder, value) {
    uint.write(encoder, Number(value !== undefined));
    if (value !== undefined) codec.write(encoder, value);
  },
  read: (decoder) => (uint.read(decoder) ? codec.read(decoder) : undefined),
});

/** One byte shorter than `optional(uint)`. */
export const optionalUint: Codec<number | undefined> = {
  write: (encoder, value) => uint.write(encoder, value === undefined ? 0 : value + 1),
  read(decoder) {
    const value = uint.read(decoder);
    return value === 0 ? undefined : value - 1;
  },
};

export const list = <T>(codec: Codec<T>): Codec<readonly T[]> => ({
  write(encoder, values) {
    uint.write(encoder, values.length);
    for (const value of values) codec.write(encoder, value);
  },
  read(decoder) {
    const values: T[] = [];
    for (let left = uint.read(decoder); left > 0; left--) values.push(codec.read(decoder));
    return values;
  },
});

export function record<T extends object>(fields: { [K in keyof T]: Codec<T[K]> }): Codec<T> {
  const names = Object.keys(fields) as (keyof T)[];
  return {
    write: (encoder, value) => names.forEach((name) => fields[name].write(encoder, value[name])),
    read: (decoder) =>
      Object.fromEntries(names.map((name) => [name, fields[name].read(decoder)])) as T,
  };
}

type Tagged<T> = { [K in keyof T]: { type: K } & T[K] }[keyof T];

/** One of several records, told apart by its position in `cases`. */
export function union<T>(cases: { [K in keyof T]: Codec<T[K]> }): Codec<Tagged<T>> {
  const types = Object.keys(cases) as (keyof T)[];
  return {
    write(encoder, value) {
      uint.write(encoder, types.indexOf(value.type));
      cases[value.type].write(encoder, value);
    },
    read(decoder) {
      const type = types[uint.read(decoder)];
      if (type === undefined) throw new Error('Unknown type');
      return { type, ...cases[type].read(decoder) };
    },
  };
}

export const pack = <T>(codec: Codec<T>, value: T): Uint8Array =>
  encoding.encode((encoder) => codec.write(encoder, value));

/** Gives undefined unless the bytes are exactly one value. */
export function unpack<T>(codec: Codec<T>, packed: Uint8Array): T | undefined {
  try {
    const decoder = decoding.createDecoder(packed);
    const value = codec.read(decoder);
    return decoder.pos === packed.length ? value : undefined;
  } catch {
    return undefined;
  }
}
