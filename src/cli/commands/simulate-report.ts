import {
  getHealthBars,
  getConfidenceInterval,
  getLengthBars,
  getMeanLength,
} from '../../bots/tally';
import type { Bar, Score, Tally } from '../../bots/tally';

const MAX_BARS = 12;
const BAR_WIDTH = 40;

const percent = (share: number): string => (share * 100).toFixed(1);

function rate(hits: number, games: number): string {
  const [low, high] = getConfidenceInterval(hits, games).map(percent);
  return `${hits} (${percent(hits / Math.max(1, games))}%, 95% interval ${low} to ${high})`;
}

const score = ({ games, wins, draws }: Score): string =>
  `${rate(wins, games)} of ${games}, with ${draws} drawn`;

function chart(title: string, bars: Bar[]): string[] {
  const tallest = Math.max(1, ...bars.map(({ games }) => games));
  const rows = bars.map(({ from, to, games }) => {
    const label = from === to ? String(to) : `${from}-${to}`;
    return `${label.padStart(8)} ${'█'.repeat(Math.ceil((games / tallest) * BAR_WIDTH))} ${games}`;
  });
  return ['', title, ...rows];
}

export function describeTally(tally: Tally, player: Score | undefined): string[] {
  const { games, wins, draws, stuck, firstFault, entrants } = tally;
  return [
    `games: ${games}`,
    ...(player ? [`the player wins: ${score(player)}`] : []),
    ...Object.entries(wins).map(([side, count]) => `${side} wins: ${rate(count, games)}`),
    `draws: ${rate(draws, games)}`,
    `stuck: ${stuck}${firstFault ? ` (${firstFault})` : ''}`,
    ...Object.entries(entrants).map(([name, one]) => `${name} wins: ${score(one)}`),
    ...chart(
      `rounds or turns, ${getMeanLength(tally).toFixed(1)} on average`,
      getLengthBars(tally, MAX_BARS),
    ),
    ...Object.keys(wins).flatMap((side) =>
      chart(`${side}: % of HP left`, getHealthBars(tally, side)),
    ),
    '',
  ];
}
