import { printFigures } from './report.ts';
import { benchTurns } from './turns.ts';

printFigures('Tank rules', benchTurns());
