import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { type Name, Problem, type Text } from '../../engine/text';
import { games } from '../../games/registry';
import { listLocked } from '../../storage/lock';
import type { ListedBattle } from '../../storage/records';
import { language, t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { getAccent } from '../../ui/accent';
import { Button } from '../../ui/button';
import { Glyph } from '../../ui/glyph';
import { Film, Trash } from '../../ui/icons';
import { Confirm } from '../../ui/sheet';
import { Tile, TileCard } from '../../ui/tile';
import { toast, toastError } from '../../ui/toast';
import styles from './home.module.css';

const say = {
  joining: { en: 'An invitation', ja: '招待された戦闘' },
  notArrived: { en: 'Not yet received from the table', ja: 'まだ卓から受信していません' },
  damaged: { en: 'A damaged battle', ja: '壊れた戦闘' },
  mend: {
    en: 'Open its invitation or its saved file to mend it.',
    ja: '招待リンクか保存ファイルを開くと復元できます。',
  },
  inUse: {
    en: 'That battle is open in another tab. Leave it there first.',
    ja: 'その戦闘は別のタブで開かれています。先にそちらを閉じてください。',
  },
  question: { en: 'Delete this battle?', ja: 'この戦闘を削除しますか？' },
  detail: {
    en: 'It goes from this phone for good, with any hidden cards kept here. Other phones keep their copies.',
    ja: 'この端末から完全に消え、ここにある非公開のカードも失われます。他の端末には残ります。',
  },
};

interface BattleListProps {
  heading: Text;
  battles: ListedBattle[];
  onChange: () => void;
}

function titleOf({ record }: ListedBattle): Name {
  return record ? (record.summary?.title ?? say.joining) : say.damaged;
}

/** The time for today, and the date for any other day. */
export function formatWhen(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(
    language(),
    isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' },
  );
}

function detailOf({ record }: ListedBattle): Name {
  if (!record) return say.mend;
  return `${t(record.summary?.progress ?? say.notArrived)} · ${formatWhen(record.playedAt)}`;
}

export function BattleList(props: BattleListProps): JSX.Element {
  const navigate = useNavigate();
  const [doomed, setDoomed] = createSignal<ListedBattle>();

  async function remove({ id }: ListedBattle): Promise<void> {
    setDoomed(undefined);
    try {
      if ((await listLocked('battle')).includes(id)) throw new Problem(say.inUse);
      await (await import('../table/sessions')).sessions.deleteBattle(id);
      props.onChange();
    } catch (error) {
      toastError(error);
    }
  }

  return (
    <Show when={props.battles.length > 0}>
      <h2 class={styles.heading}>{t(props.heading)}</h2>
      <ul class={styles.battles}>
        <For each={props.battles}>
          {(battle) => {
            const game = games.find(({ id }) => id === battle.record?.summary?.game);
            return (
              <li>
                <TileCard style={getAccent(game)}>
                  <Tile
                    title={titleOf(battle)}
                    detail={detailOf(battle)}
                    icon={game && <Glyph path={game.emblem} />}
                    onClick={() =>
                      battle.record ? navigate(`/battle/${battle.id}`) : toast(say.mend)
                    }
                  />

                  <Show when={game}>
                    <Button
                      label={words.replay}
                      icon={<Film />}
                      iconOnly
                      tone="quiet"
                      onClick={() => navigate(`/replay/${battle.id}`)}
                    />
                  </Show>
                  <Button
                    label={words.delete}
                    icon={<Trash />}
                    iconOnly
                    tone="quiet"
                    onClick={() => setDoomed(battle)}
                  />
                </TileCard>
              </li>
            );
          }}
        </For>
      </ul>
      <Show when={doomed()} keyed>
        {(battle) => (
          <Confirm
            question={say.question}
            detail={say.detail}
            action={words.delete}
            onConfirm={() => void remove(battle)}
            onClose={() => setDoomed(undefined)}
          />
        )}
      </Show>
    </Show>
  );
}
