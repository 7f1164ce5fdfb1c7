import { cancelOrder, fight, order, repeat, retreat } from './battle/commands.ts';
import { equipBest } from './camp/equipping.ts';
import { appraise, cast, discard, equip, give, reorder, unequip, use } from './camp/gear-commands.ts';
import { healAll } from './camp/healing.ts';
import {
  annotate,
  breakCamp,
  closeMap,
  explore,
  interact,
  leaveCamped,
  makeCamp,
  openMap,
  search,
  step,
  travel,
  turn,
} from './exploring/commands.ts';
import { answer } from './prompts/prompts.ts';
import type { CommandOf } from './state/command.ts';
import { deposit, depositItem, withdraw, withdrawItem } from './town/bank.ts';
import { enter, rejoin } from './town/edge.ts';
import { rest } from './town/inn.ts';
import { buy, payToIdentify, sell, uncurse } from './town/market.ts';
import { addDungeon, markRestored, newGame, regenerate } from './town/new-dungeons.ts';
import { claimQuest, dropQuest, takeQuest } from './town/quests.ts';
import { join, leave, recruitParty } from './town/tavern.ts';
import { cure, fetchRemains, retrieve, revive } from './town/temple.ts';
import { patronise } from './town/town-places.ts';
import { changeClass, create, dismiss, rename } from './town/training.ts';

export const COMMANDS = {
  ...{ newGame, addDungeon, regenerate, markRestored, enter, rejoin },
  ...{ recruitParty, join, leave, takeQuest, dropQuest, claimQuest, rest, patronise },
  ...{ buy, sell, payToIdentify, uncurse, cure, revive, retrieve, fetchRemains },
  ...{ create, rename, dismiss, changeClass, deposit, withdraw, depositItem, withdrawItem },
  ...{ equip, unequip, give, discard, appraise, reorder, cast, use, healAll, equipBest },
  ...{ step, turn, search, interact, travel, explore },
  ...{ openMap, closeMap, annotate, makeCamp, breakCamp, leaveCamped },
  ...{ answer, order, cancelOrder, fight, repeat, retreat },
};

export type TombsCommand = CommandOf<typeof COMMANDS>;
