import { parentPort, workerData } from 'node:worker_threads';
import { tournamentRuleset } from '../tanks/tournament/play/index.ts';
import { playShare } from './shared-matches.ts';

playShare(tournamentRuleset(), workerData);
parentPort?.postMessage('finished');
