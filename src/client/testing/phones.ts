import * as Y from 'yjs';
import { getNextInput } from '../../bots/playout';
import { seededRandom } from '../../engine/random';
import { Dealer } from '../../engine/secrets/dealer';
import { BattleDoc } from '../../sync/battle-doc';
import { beginBattle, BattleClient } from '../battle-client';

let clock = 0;
let clients = 0;

/** Makes the times and entry ids that follow independent of the tests that ran before. */
export function resetCounters() {
  clock = clients = 0;
}

export const newDealer = (key) => new Dealer({ key, openings: {} });

function newDoc() {
  const doc = new Y.Doc();
  // Spread out but repeatable, since ids break ties in the log's order.
  doc.clientID = Math.imul(++clients, 2654435761) >>> 0;
  return doc;
}

/** A real table on a real document, with no storage or network: `sync` carries its entries. */
function phone(game, battle, dealer, options) {
  const table = new BattleClient({ battle, game, dealer, now: () => ++clock, ...options });
  const rejected = [];
  table.subscribe((change) => rejected.push(...change.rejected));
  return Object.assign(table, { rejected });
}

/** The phone that begins a battle. `makeSetup` gets its sealer. */
export function hostPhone(game, makeSetup, seats, options = {}) {
  const dealer = newDealer(options.key ?? 'host');
  const battle = new BattleDoc(newDoc(), options.device ?? 'host');
  beginBattle(battle, game, makeSetup(dealer.seal), seats);
  return phone(game, battle, dealer, options);
}

/** A phone that holds what another holds now. */
export function guestPhone(from, device, options = {}) {
  const doc = newDoc();
  Y.applyUpdate(doc, Y.encodeStateAsUpdate(from.doc));
  return phone(from.game, new BattleDoc(doc, device), options.dealer ?? newDealer(device), options);
}

/** Seats one new phone per seat, with everyone in step afterwards. */
export function seatGuests(host, seats) {
  const guests = seats.map((seat) => {
    const guest = guestPhone(host, `at-${seat}`);
    guest.sit(seat);
    sync(host, guest);
    return guest;
  });
  sync(host, ...guests);
  return guests;
}

/** Takes a seat whose phone is out of reach, with the consent of one seated phone. */
export function takeOver(phone, seat, witness) {
  phone.sit(seat, [witness.device]);
  sync(phone, witness);
  witness.vote(witness.timeline.standing.motions.at(-1).entry.id, true);
  sync(phone, witness);
}

export function send(from, to) {
  const lacks = (client) => Y.getState(to.doc.store, client) < Y.getState(from.doc.store, client);
  if (!from.doc.store.clients.keys().some(lacks)) return;
  Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc, Y.encodeStateVector(to.doc)), 'remote');
}

/** Swaps entries until no phone, and no dealer, has anything to add. */
export function sync(...phones) {
  const total = () => phones.reduce((sum, { timeline }) => sum + timeline.steps.length, 0);
  for (let before = -1; before !== total();) {
    before = total();
    for (const from of phones) for (const to of phones) if (from !== to) send(from, to);
  }
}

/** Makes a bot's move on this phone, if the game waits on it. Returns whether it moved. */
export function botMove(table, bot = table.game.bot, random = seededRandom(clock)) {
  const { match } = table.timeline;
  const seats = match.waitingFor.filter((seat) => table.seats.includes(seat));
  const input = getNextInput(match, { bot, dealer: table.dealer, random }, seats);
  if (!input) return false;
  const refusal =
    input.kind === 'action' ? table.act(input.seat, input.action) : table.answer(input.value);
  if (refusal) throw new Error(`A bot's move was refused: ${refusal.en}`);
  return true;
}

/** Plays on, with every phone in step after each move, to the end or for so many moves. */
export function playTogether(phones, { moves = Infinity, bot, random } = {}) {
  for (let made = 0; made < moves && phones.some((one) => botMove(one, bot, random)); made++) {
    sync(...phones);
  }
}
