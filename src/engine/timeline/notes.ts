import { en, ja, type Name, type Text } from '../text';

/** The journal's lines about the table itself, as against the game. */
export const notes = {
  stranger: { en: 'Someone', ja: 'だれか' },
  joined: (who: Name): Text => ({
    en: `${en(who)} joins the table.`,
    ja: `${ja(who)}が卓に加わった。`,
  }),
  renamed: (before: Name, now: Name): Text => ({
    en: `${en(before)} is now called ${en(now)}.`,
    ja: `${ja(before)}が名前を${ja(now)}に変えた。`,
  }),
  sat: (who: Name, seat: Name): Text => ({
    en: `${en(who)} takes a seat: ${en(seat)}.`,
    ja: `${ja(who)}が「${ja(seat)}」の席に着いた。`,
  }),
  tookOver: (who: Name, seat: Name, secret: boolean): Text => ({
    en: `${en(who)} takes over a seat whose phone is gone: ${en(seat)}.${
      secret ? ' Its hidden cards are lost, and what it showed so far stays unchecked.' : ''
    }`,
    ja: `${ja(who)}が不在の「${ja(seat)}」の席を引き継いだ。${
      secret ? '非公開のカードは失われ、これまでに公開された分は未検証のままとなる。' : ''
    }`,
  }),
  forked: (who: Name): Text => ({
    en: `${en(who)} goes on alone from here, in a copy of the battle. The other phones’ hidden cards are not in it.`,
    ja: `ここから${ja(who)}が、戦闘のコピーを1台で続ける。他の端末の非公開のカードは含まれない。`,
  }),
  stood: (who: Name, seat: Name): Text => ({
    en: `${en(who)} leaves a seat: ${en(seat)}.`,
    ja: `${ja(who)}が「${ja(seat)}」の席を離れた。`,
  }),
  asksForSeat: (who: Name, seat: Name, isGone: boolean): Text => ({
    en: `${en(who)} asks for a seat${isGone ? ' whose phone is gone' : ''}: ${en(seat)}.`,
    ja: `${ja(who)}が${isGone ? '不在の' : ''}「${ja(seat)}」の交代を申請した。`,
  }),
  asksToJoinTeam: (who: Name, seat: Name): Text => ({
    en: `${en(who)} asks to join a team and see its secrets: ${en(seat)}.`,
    ja: `${ja(who)}が「${ja(seat)}」への参加と非公開情報の共有を申請した。`,
  }),
  asksToUndo: (who: Name): Text => ({
    en: `${en(who)} asks to undo.`,
    ja: `${ja(who)}が取り消しを申請した。`,
  }),
  asksTo: (who: Name, what: Text): Text => ({
    en: `${en(who)} asks for consent: ${what.en}`,
    ja: `${ja(who)}が同意を求めている：${what.ja}`,
  }),
  voided: (who: Name, reason: Text): Text => ({
    en: `An action by ${en(who)} did not count. ${reason.en}`,
    ja: `${ja(who)}の操作は無効になった。${reason.ja}`,
  }),
  agreed: (who: Name): Text => ({ en: `${en(who)} agrees.`, ja: `${ja(who)}が同意した。` }),
  declined: (who: Name): Text => ({ en: `${en(who)} says no.`, ja: `${ja(who)}が断った。` }),
  withdrew: (who: Name): Text => ({
    en: `${en(who)} withdraws the request.`,
    ja: `${ja(who)}が申請を取り下げた。`,
  }),
  undid: (who: Name): Text => ({
    en: `${en(who)} takes a move back.`,
    ja: `${ja(who)}が操作を取り消した。`,
  }),
  redid: (who: Name): Text => ({
    en: `${en(who)} puts the move back.`,
    ja: `${ja(who)}が操作をやり直した。`,
  }),
  rolled: (who: Name, roll: Text): Text => ({
    en: `${en(who)} rolls ${roll.en}`,
    ja: `${ja(who)}のダイス：${roll.ja}`,
  }),
  confirmed: (who: Name): Text => ({
    en: `${en(who)} confirms the result.`,
    ja: `${ja(who)}が結果を確定した。`,
  }),
  openedEarly: (seat: Name): Text => ({
    en: `${en(seat)}’s deck was opened for a result that did not stand. To play on, it must be dealt anew.`,
    ja: `確定しなかった結果のために${ja(seat)}のデッキが公開された。続けるには配り直しが必要。`,
  }),
  checked: (seat: Name): Text => ({
    en: `Checked: every card that ${en(seat)} showed was the true one.`,
    ja: `検証済み：${ja(seat)}が公開したカードはすべて正しかった。`,
  }),
  failedCheck: (seat: Name): Text => ({
    en: `The check failed: ${en(seat)} showed a card that was not the one dealt.`,
    ja: `検証に失敗：${ja(seat)}が公開したカードに、配られたものと違うものがある。`,
  }),
};
