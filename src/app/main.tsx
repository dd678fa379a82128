import './styles/tokens.css';
import './styles/base.css';
import { createRouter, hashHistory, type RouteSectionProps } from '@solidjs/router';
import { type JSX, render } from '@solidjs/web';
import { type Accessor, createEffect, Errored, lazy, Loading, Show } from 'solid-js';
import { Problem } from '../engine/text';
import { Home } from './home/home';
import { language } from '../ui/i18n/translate';
import { preferences } from '../ui/preferences';
import { ShellContext } from '../ui/shell';
import { shell } from './shell';
import { Failed, Stopped } from './stopped';
import { hasSessions, resumeLastTable } from './table/resume';
import { installWorker } from './updates';
import { Toaster } from '../ui/toast';

const Router = createRouter({
  history: hashHistory(),
  routes: [
    { path: '/new/:game', component: lazy(() => import('./home/new-battle')) },
    { path: '/battle/:id', component: lazy(() => import('./battle/battle-route')) },
    { path: '/table/:id', component: lazy(() => import('./table/table-route')) },
    { path: '/replay/:id', component: lazy(() => import('./replay/replay-route')) },
    { path: '/lab/:game?/:case?', component: lazy(() => import('./lab/lab-route')) },
    { path: '/join/:invitation', component: lazy(() => import('./connect/join-route')) },
    { path: '/library/:shelf?/:item?', component: lazy(() => import('./library/library-route')) },
    { path: '/backup', component: lazy(() => import('./backup/backup-route')) },
    { path: '/scan', component: lazy(() => import('./connect/scan-route')) },
    { path: '*', component: Home },
  ],
});

const TableOverlay = lazy(() => import('./table/table-overlay'));

const needsHttps = {
  en: 'Entaku needs a secure connection. Open its address with https:// in front.',
  ja: '円卓には安全な接続が必要です。https:// で始まるアドレスを開いてください。',
};

function Root(props: RouteSectionProps): JSX.Element {
  createEffect(
    () => ({ lang: language(), theme: preferences.theme ?? 'system' }),
    ({ lang, theme }) => {
      document.documentElement.lang = lang;
      document.documentElement.dataset.theme = theme;
    },
  );
  const crashed = (error: Accessor<unknown>): JSX.Element => {
    if (!(error() instanceof Problem)) console.error(error());
    return <Failed error={error()} />;
  };
  return (
    <ShellContext value={shell}>
      <Errored fallback={crashed}>
        <Loading on={props.location.pathname}>
          {isSecureContext ? props.children : <Stopped why={needsHttps} />}
        </Loading>
        <Show when={hasSessions()}>
          <Loading>
            <TableOverlay path={props.location.pathname} />
          </Loading>
        </Show>
      </Errored>
      <Toaster />
    </ShellContext>
  );
}

render(() => <Router>{Root}</Router>, document.body);

// Storage that cannot be read is reported by the screen that needs it.
if (isSecureContext) resumeLastTable().catch(() => undefined);
if (import.meta.env.PROD) void installWorker();
