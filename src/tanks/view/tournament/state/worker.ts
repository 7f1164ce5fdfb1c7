import { expose } from 'comlink';
import { type Card, tournamentRuleset, Umpire } from '../../../tournament/play/index.ts';

export class WorkerUmpire extends Umpire {
  constructor(card: Card) {
    super(tournamentRuleset(), card);
  }
}

expose(WorkerUmpire);
