import { en, ja, type Text } from '../../../engine/text';
import { withinBattle } from '../rules/clock';
import { type Lasting, type State, unitOf } from '../rules/state';
import { terms, untilText } from './terms';

/** Every way in which this effect can still end. */
export function endingsOf(state: State, lasting: Lasting): Text[] {
  const caster = unitOf(state, lasting.caster);
  const until = untilText(withinBattle(state, lasting.until));
  const endings: Text[] = [{ en: `It lasts ${until.en}.`, ja: `${until.ja}続く。` }];
  if (lasting.ability.survives) {
    endings.push({ en: 'It survives its caster’s death.', ja: '術者が死亡しても解除されない。' });
  } else {
    const leaves =
      caster.role === 'starter'
        ? { en: '', ja: '' }
        : { en: ', or is no longer summoned', ja: '・被召喚解除' };
    endings.push({
      en: `It ends if ${en(caster.name)} dies or withdraws for good${leaves.en}.`,
      ja: `${ja(caster.name)}の死亡・永続戦線離脱${leaves.ja}で解除。`,
    });
  }
  if (lasting.type !== 'field') {
    const { name } = unitOf(state, lasting.target);
    endings.push({ en: `It ends if ${en(name)} dies.`, ja: `対象の${ja(name)}の死亡で解除。` });
  }
  const dispel =
    terms.effects[
      ({ attached: 'dispelAttached', field: 'dispelField', summon: 'dispelSummon' } as const)[
        lasting.type
      ]
    ];
  return [...endings, { en: `“${dispel.en}” ends it.`, ja: `「${dispel.ja}」で解除。` }];
}
