import { useNavigate } from '@solidjs/router';
import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { Problem, type Text } from '../engine/text';
import { explain, t } from '../ui/i18n/translate';
import { words } from '../ui/i18n/words';
import styles from './stopped.module.css';
import { Button } from '../ui/button';
import { Signpost } from '../ui/icons';
import { Page } from '../ui/page';

const say = {
  home: { en: 'Go to the home screen', ja: 'ホーム画面へ' },
  useHere: { en: 'Continue here', ja: 'このタブで続ける' },
  reload: { en: 'Reload', ja: '再読み込み' },
};

/** Stands in for a screen that cannot be shown. It says why, and its children are the way on. */
export function Stopped(props: { why: Text; children?: JSX.Element }): JSX.Element {
  return (
    <Page title={words.entaku}>
      <div class={`stack ${styles.stopped}`}>
        <Signpost />
        <p role="alert">{t(props.why)}</p>
        {props.children}
      </div>
    </Page>
  );
}

export function OtherTab(props: { why: Text; onContinue: () => void }): JSX.Element {
  return (
    <Stopped why={props.why}>
      <Button label={say.useHere} tone="primary" onClick={() => props.onContinue()} />
    </Stopped>
  );
}

/** A reload mends no Problem, such as a link that is cut off, but it may mend a fault of ours. */
export function Failed(props: { error: unknown }): JSX.Element {
  const navigate = useNavigate();
  return (
    <Stopped why={explain(props.error)}>
      <Show
        when={props.error instanceof Problem}
        fallback={<Button label={say.reload} tone="primary" onClick={() => location.reload()} />}
      >
        <Button label={say.home} tone="primary" onClick={() => navigate('/')} />
      </Show>
    </Stopped>
  );
}
