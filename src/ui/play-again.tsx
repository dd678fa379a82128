import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { Button } from './button';

const another = { en: 'New game', ja: '新しい対戦' };

/** The way on from a result that is settled: to a new table of the same game. */
export function PlayAgain(props: { game: string }): JSX.Element {
  const navigate = useNavigate();
  return <Button label={another} onClick={() => navigate(`/new/${props.game}`)} />;
}
