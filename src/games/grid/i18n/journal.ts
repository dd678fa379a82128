import { phrase } from '../../../engine/phrasing';
import { en, ja, joinNames, type Text } from '../../../engine/text';
import { cellName } from '../rules/board';
import type { Ending, Event } from '../rules/types';
import { describeCharacter, sourceText } from './journal-character';
import { groundsOf, terms, untilText, verdictOf } from './terms';

const ENDINGS: Record<Ending, Text> = {
  time: { en: 'its time is up', ja: '持続時間の終了' },
  casterDied: { en: 'its caster died', ja: '術者の死亡' },
  casterWithdrew: { en: 'its caster withdrew for good', ja: '術者の永続戦線離脱' },
  casterLeft: { en: 'its caster is no longer summoned', ja: '術者の被召喚解除' },
  targetDied: { en: 'its target died', ja: '対象の死亡' },
  targetLeft: { en: 'its target has left the battle', ja: '対象の退場' },
  dispelled: { en: 'it was dispelled', ja: '解除効果' },
  ruling: { en: 'a ruling ended it', ja: '裁定' },
};

function describeBeginning(event: Extract<Event, { type: 'begun' }>): Text {
  const { source, target = '' } = event;
  const [what, until] = [sourceText(source), untilText(event.until)];
  switch (event.kind) {
    case 'attached':
      return {
        en: `${what.en} attaches to ${en(target)}, ${until.en}.`,
        ja: `${what.ja}が${ja(target)}に付与された（${until.ja}）。`,
      };
    case 'field':
      return {
        en: `${what.en} is laid as a field, ${until.en}.`,
        ja: `${what.ja}のフィールドが展開された（${until.ja}）。`,
      };
    case 'summon':
      return {
        en: `${what.en} summons ${en(target)}, ${until.en}.`,
        ja: `${what.ja}で${ja(target)}が召喚された（${until.ja}）。`,
      };
  }
}

function describeEnding({
  kind,
  source,
  target = '',
  why,
}: Extract<Event, { type: 'ended' }>): Text {
  const what = sourceText(source);
  const thing = {
    attached: { en: `${what.en} on ${en(target)}`, ja: `${ja(target)}に付与されていた${what.ja}` },
    field: { en: `The field of ${what.en}`, ja: `${what.ja}のフィールド` },
    summon: { en: `The summons of ${en(target)}`, ja: `${ja(target)}の召喚` },
  }[kind];
  return {
    en: `${thing.en} ends: ${ENDINGS[why].en}.`,
    ja: `${ENDINGS[why].ja}により、${thing.ja}が解除された。`,
  };
}

function describeTeam(event: Extract<Event, { team: unknown }>): Text {
  const team = terms.sides[event.team];
  switch (event.type) {
    case 'enlisted':
      return {
        en: `${en(event.teamName)} enlist as ${team.en}.`,
        ja: `「${ja(event.teamName)}」が${team.ja}として参戦。`,
      };
    case 'approved':
      return { en: `${team.en}’s rates are approved.`, ja: `${team.ja}の発動率が承認された。` };
    case 'committed':
      return { en: `${team.en} has deployed in secret.`, ja: `${team.ja}が配置を確定した。` };
    case 'misdeployed':
      return {
        en: `${team.en}’s deployment broke the rules, so the standard one is used.`,
        ja: `${team.ja}の配置がルールに合わないため、標準の配置を使う。`,
      };
    case 'deployed': {
      const posts = joinNames(
        event.posts.map(({ name, cell }) => {
          const at = cellName(cell);
          return { en: `${en(name)} ${at}`, ja: `${ja(name)} ${at}` };
        }),
      );
      return { en: `${team.en} deploys: ${posts.en}.`, ja: `${team.ja}の配置：${posts.ja}。` };
    }
    case 'dp':
      return {
        en: `${team.en} gains ${event.points} DP, and has ${event.total}.`,
        ja: `${team.ja}がDPを${event.points}獲得（計${event.total}）。`,
      };
  }
}

export function describe(event: Event): Text {
  if ('who' in event) return describeCharacter(event);
  if ('team' in event) return describeTeam(event);
  switch (event.type) {
    case 'phase':
      return phrase(
        (say) => `Turn ${event.turn}: ${say(terms.sides[event.side])}’s phase.`,
        (say) => `第${event.turn}ターン、${say(terms.sides[event.side])}のフェイズ。`,
      );
    case 'begun':
      return describeBeginning(event);
    case 'ended':
      return describeEnding(event);
    case 'wall': {
      const at = cellName(event.cell);
      return event.stands
        ? { en: `A wall rises at ${at}.`, ja: `${at}に壁ができた。` }
        : { en: `The wall at ${at} is gone.`, ja: `${at}の壁がなくなった。` };
    }
    case 'grief': {
      const names = joinNames(event.names);
      return {
        en: `The death costs 1 spirit: ${names.en}.`,
        ja: `味方の死で精神力が1減少：${names.ja}。`,
      };
    }
    case 'correction':
      return { en: `Ruling: ${event.what.en}`, ja: `裁定：${event.what.ja}` };
    case 'end': {
      const [verdict, grounds] = [verdictOf(event.result), groundsOf(event.result)];
      const { red, blue } = event.dp;
      return {
        en: `${verdict.en}. ${grounds.en} DP: Red ${red}, Blue ${blue}.`,
        ja: `${verdict.ja}。${grounds.ja}DPは赤${red}、青${blue}。`,
      };
    }
  }
}
