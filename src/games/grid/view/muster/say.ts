import type { Text } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import type { Team } from '../../rules/state';

const forTeam =
  (english: string, japanese: string) =>
  (team: Team): Text => ({
    en: english.replace('…', terms.sides[team].en),
    ja: japanese.replace('…', terms.sides[team].ja),
  });

export const say = {
  enlist: forTeam('Choose …’s team', '…の陣容を選ぶ'),
  review: forTeam('Review …’s rates', '…の発動率を確認'),
  unseated: forTeam(
    '… has no player: invite one, or take the seat from the menu.',
    '…は空席です。招待するか、メニューから着席してください。',
  ),
  choosing: forTeam('… is choosing a team.', '…は陣容を選んでいます。'),
  unapproved: forTeam('…’s rates await approval.', '…は発動率の承認待ちです。'),
  deploying: forTeam('… has yet to deploy.', '…はまだ配置していません。'),
  deployed: forTeam('… has deployed in secret.', '…は配置を確定しました。'),
  either: forTeam(
    'Start as the pieces stand, or pass the phone round and deploy in secret, … first.',
    'この配置で始めるか、端末を回して…から順に、見せずに配置します。',
  ),
  change: { en: 'Change team', ja: '陣容を変更' },
  redeploy: { en: 'Redeploy', ja: '配置し直す' },
  deploy: { en: 'Deploy', ja: '配置する' },
  standard: { en: 'Quick start', ja: 'おまかせで開始' },
};
