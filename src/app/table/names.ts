import { joinNames, type Name } from '../../engine/text';
import type { GroupRecord } from '../../storage/group-store';
import { listMembers } from '../../sync/group-state';

export function getTableName({ state, createdAt }: GroupRecord): Name {
  const formatDate = (language: string): string =>
    new Date(createdAt).toLocaleDateString(language, { month: 'short', day: 'numeric' });
  return state.name?.text || { en: `Table of ${formatDate('en')}`, ja: `${formatDate('ja')}の卓` };
}

/** A phone whose player gave no name has a number, which is the same on every phone. */
export function getMemberName({ state }: GroupRecord, device: string): Name {
  const number = state.members.filter((member) => member.device <= device).length;
  const name = state.members.find((member) => member.device === device)?.name?.text;
  return name || { en: `Phone ${number}`, ja: `端末${number}` };
}

export const joinMemberNames = (record: GroupRecord, devices: readonly string[]): Name =>
  joinNames(devices.map((device) => getMemberName(record, device)));

export const listOtherMembers = ({ state, device }: GroupRecord): string[] =>
  listMembers(state).flatMap((member) => (member.device === device ? [] : member.device));
