import { expose } from 'comlink';
import { type BestOrder, Calculator } from '../../odds/odds';

const findBestOrder = (...question: ConstructorParameters<typeof Calculator>): BestOrder =>
  new Calculator(...question).findBestOrder();

export type FindBestOrder = typeof findBestOrder;

expose(findBestOrder);
