import { expect, test } from 'vitest';
import { range } from '../../engine/lists';
import { Match } from '../../engine/match/match';
import { pick, seededRandom, shuffled } from '../../engine/random';
import { sync } from '../../client/testing/phones';
import { game } from './game';
import { findingsIn } from './rules/accidents';
import { AREAS, markOf, topOf } from './rules/field';
import { fitsOf } from './rules/moves';
import { both, other, SIDES } from './rules/sides';
import { linkedClocks } from './testing/clocks';
import { cardsOnField, duelOf, matchInBattle, phonesInBattle, playOf } from './testing/duels';

const [TABLES, RACES_PER_TABLE] = [500, 20];
const LEAD_MS = 30;

/** Each phone has its own reducer, which takes the taps in the order that they reach it. */
class Race {
  pending = [];
  refusals = 0;

  constructor(table) {
    Object.assign(this, table);
    const copy = () => JSON.parse(table.position);
    this.phones = both(() => new Match(game.rules, { state: copy() }));
    this.ids = both((side) => table.firstIds[side]);
    this.arrivals = both(() => 0);
  }

  fits(side) {
    return fitsOf(duelOf(this.phones[side]), side, this.dealer.sight([side]));
  }

  tap(side, action, at) {
    this.deliver(at);
    const move = { side, action, stamp: { id: this.ids[side]++, time: this.timeOn(side, at) } };
    this.apply(side, move);
    // A data channel keeps its order.
    this.arrivals[side] = Math.max(this.arrivals[side], at + this.delay());
    this.pending.push({ at: this.arrivals[side], move });
  }

  deliver(until) {
    const due = this.pending.filter(({ at }) => at <= until);
    this.pending = this.pending.filter(({ at }) => at > until);
    for (const { move } of due) this.apply(other(move.side), move);
  }

  apply(phone, { side, action, stamp }) {
    const match = this.phones[phone];
    const input = { kind: 'action', seat: side, action };
    if (match.refuse(input)) return void this.refusals++;
    match.play(input, stamp);
    if (match.question) {
      match.play({ kind: 'answer', value: this.dealer.answer(match.question) }, stamp);
    }
  }
}

/** Both go for the same areas, one side `lead` ms earlier, and then play on as they see fit. */
function runRace(table, start, lead, random) {
  const race = new Race(table);
  const early = pick(SIDES, random);
  const playAny = (side, at) => {
    race.deliver(at);
    const fits = race.fits(side);
    if (fits.length > 0) {
      race.tap(side, playOf(duelOf(race.phones[side]), side, pick(fits, random)), at);
    }
  };
  for (const index of range(random(3))) playAny(pick(SIDES, random), start + index * 200);
  race.deliver(Infinity);

  const used = both(() => []);
  const taps = shuffled(range(AREAS), random).flatMap((area, index) => {
    const picks = both((side) =>
      race.fits(side).find((fit) => fit.area === area && !used[side].includes(fit.handle)),
    );
    if (!picks.sun || !picks.moon) return [];
    return SIDES.map((side) => {
      used[side].push(picks[side].handle);
      const at = start + 600 + index * 20 + (side === early ? 0 : lead);
      return { side, at, action: playOf(duelOf(race.phones[side]), side, picks[side]) };
    });
  });
  for (const { side, action, at } of taps.sort((a, b) => a.at - b.at)) race.tap(side, action, at);
  for (const side of shuffled(SIDES, random)) playAny(side, start + 700);
  race.deliver(Infinity);

  const duel = duelOf(race.phones.sun);
  const winners = taps.flatMap(({ side, action }) => {
    const tap = duel.phase.taps.find((one) => one.side === side && one.deed.card === action.card);
    return duel.field.beaten.includes(markOf(tap)) ? [] : [side];
  });
  const isWhole = (side) => `${cardsOnField(duel, side)}` === `${duel.players[side].cards}`;
  const faults = {
    disagreement: JSON.stringify(duel) !== JSON.stringify(duelOf(race.phones.moon)),
    accident: findingsIn(duel).some(({ fault }) => fault),
    'lost or doubled card': !SIDES.every(isWhole),
    'refused tap': race.refusals > 0,
    'no single winner': winners.length * 2 !== taps.length,
  };
  return { early, winners, faults: Object.keys(faults).filter((name) => faults[name]) };
}

function raceAtTable(seed, positions) {
  const random = seededRandom(seed);
  const lag = random(151);
  const delay = () => lag + random(2001) / 100;
  const skew = random(600_001) - 300_000;
  const timeOn = linkedClocks({ delay, skew, random, seconds: 8 });
  const [low, high] = shuffled([1000, 2000], random);
  const table = { ...pick(positions, random), delay, timeOn, firstIds: { sun: low, moon: high } };

  const races = [];
  for (let start = 9000; races.length < RACES_PER_TABLE; start += 1000) {
    const lead = races.length % 2 === 0 ? LEAD_MS : 0;
    const race = runRace(table, start, lead, random);
    if (race.winners.length + race.faults.length > 0) {
      races.push({ ...race, lead, fastClock: skew > 0 ? 'moon' : 'sun' });
    }
  }
  return races;
}

test('10,000 races over a lagging link are settled alike on both phones, and fairly', () => {
  const positions = range(20).map((seed) => {
    const { match, dealer } = matchInBattle(seed);
    return { position: JSON.stringify(match.state), dealer };
  });
  const races = range(TABLES).flatMap((seed) => raceAtTable(seed, positions));
  const shareOf = (lead, favourite) => {
    const areas = races
      .filter((race) => race.lead === lead)
      .flatMap((race) => race.winners.map((winner) => winner === favourite(race)));
    return areas.filter(Boolean).length / areas.length;
  };
  const figures = {
    races: races.length,
    withSeveralAreas: races.filter(({ winners }) => winners.length > 1).length,
    earlierTapWins: shareOf(LEAD_MS, ({ early }) => early),
    equalTapsToHost: shareOf(0, () => 'sun'),
    equalTapsToFastClock: shareOf(0, ({ fastClock }) => fastClock),
  };
  if (process.env.FIGURES) console.log(figures);

  expect(races.flatMap(({ faults }) => faults)).toEqual([]);
  expect(figures.races).toBe(10_000);
  expect(figures.withSeveralAreas).toBeGreaterThan(5000);
  expect(figures.earlierTapWins).toBeGreaterThanOrEqual(0.99);
  expect(Math.abs(figures.equalTapsToHost - 0.5)).toBeLessThanOrEqual(0.05);
  expect(Math.abs(figures.equalTapsToFastClock - 0.5)).toBeLessThanOrEqual(0.05);
});

test.each(SIDES.flatMap((early) => [-1, 1].map((sign) => [early, sign * 300_000])))(
  'D9: %s taps 30 ms earlier, at 100 ms of lag and %i ms between wall clocks, and wins on both phones',
  (early, skew) => {
    const timeOn = linkedClocks({ delay: () => 100, skew, random: seededRandom(1), seconds: 8 });
    const { times, ...phones } = phonesInBattle();
    const cards = both((side) => duelOf(phones[side]).field.hands[side][0]);
    for (const side of SIDES) {
      times[side] = timeOn(side, side === early ? 9000 : 9000 + LEAD_MS);
      phones[side].act(side, { type: 'play', seen: 0, card: cards[side], area: 1 });
      expect(topOf(duelOf(phones[side]).field, 1).owner).toBe(side);
    }
    sync(phones.sun, phones.moon);

    for (const phone of Object.values(phones)) {
      const { areas, hands } = duelOf(phone).field;
      expect(areas[1]).toEqual([{ owner: early, handle: cards[early] }]);
      expect(hands[other(early)]).toContain(cards[other(early)]);
      expect(phone.rejected).toEqual([]);
    }
  },
);
