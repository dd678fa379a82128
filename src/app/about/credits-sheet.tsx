import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { version } from '../../../package.json';
import type { Name } from '../../engine/text';
import { games } from '../../games/registry';
import { t } from '../../ui/i18n/translate';
import { getAccent } from '../../ui/accent';
import { Sheet } from '../../ui/sheet';
import styles from './about.module.css';
import { credits } from './credits';

const say = {
  notice: {
    en: 'Entaku is an unofficial fan tool, not made or endorsed by the games’ authors or publishers. It ships none of their card text or art.',
    ja: '円卓は非公式のファンツールで、各ゲームの作者・発売元とは関係ありません。原作のカードテキストやイラストは収録していません。',
  },
  licence: {
    en: `Entaku ${version} © the Entaku contributors, under the MIT licence. Some icons are from Lucide.`,
    ja: `円卓 ${version} © the Entaku contributors（MITライセンス）。一部のアイコンはLucideのものです。`,
  },
  libraries: {
    en: 'Licences of the libraries (needs a connection)',
    ja: 'ライブラリのライセンス（要接続）',
  },
};

export default function CreditsSheet(props: { title: Name; onClose: () => void }): JSX.Element {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <p>{t(say.notice)}</p>
      <For each={games.filter(({ id }) => id in credits)}>
        {(game) => (
          <section class={styles.credit} style={getAccent(game)}>
            <h3>{t(game.name)}</h3>
            <p>{t(credits[game.id] ?? '')}</p>
          </section>
        )}
      </For>
      <p class="hint">{t(say.licence)}</p>
      <a class={`row ${styles.link}`} href="licences.txt" target="_blank">
        {t(say.libraries)}
      </a>
    </Sheet>
  );
}
