import {
  boolean,
  bytes,
  checked,
  list,
  optional,
  optionalUint,
  record,
  rest,
  text,
  uint,
  union,
  type ValueOf,
} from './codec';
import { isDeviceId, MAX_UNICAST_BYTES, MAX_PHONES } from './limits';

const device = checked(text, isDeviceId);
/** Some 35 years, far enough below 2⁵³ that no peer can push the clock out of range. */
export const LAST_TABLE_TIME = 2 ** 40;
const tableTime = checked(uint, (time) => time <= LAST_TABLE_TIME);

/** How `hello` begins in every wire version, past and future. */
export const anyHello = record({ wire: uint, device, rest });

/** A link's first message. */
export const hello = record({
  wire: uint,
  device,
  group: text,
  session: uint,
  /** Counts the links of this session. */
  serial: uint,
  tableTime,
  credentials: bytes,
});

const header = { from: device, to: device, hopsLeft: uint };
const body = checked(bytes, ({ length }) => length <= MAX_UNICAST_BYTES);

const topicChange = record({
  counters: list(record({ source: uint, count: uint })),
  digest: optionalUint,
  isActive: boolean,
});

export const message = union({
  topic: record({ topic: uint, body: rest }),
  heartbeat: record({ sent: uint, tableTime, echo: optional(record({ sent: uint, held: uint })) }),
  /** What changed in a phone's status since this link last carried it. */
  status: record({
    /** The sender, unless it forwards another's. */
    device: optional(device),
    issued: tableTime,
    neighbours: optional(checked(list(device), ({ length }) => length <= MAX_PHONES)),
    /** A topic with no change has been closed. */
    topics: list(record({ topic: uint, change: optional(topicChange) })),
  }),
  negotiation: record({ ...header, body }),
  unicast: record({ ...header, topic: uint, body }),
  /** The sender does not admit the receiver. */
  refusal: record({}),
});

export const negotiation = union({
  offer: record({ call: uint, sdp: bytes }),
  answer: record({ call: uint, sdp: bytes }),
});

export type Hello = ValueOf<typeof hello>;
export type Message = ValueOf<typeof message>;
export type MessageOf<T extends Message['type']> = Extract<Message, { type: T }>;
