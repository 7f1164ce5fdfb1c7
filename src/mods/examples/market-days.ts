// A town that changes by the day. A day passes with each night at the inn, and with each trip below.
import type { Mod, Offer } from '../api.ts';

const DAYS = [
  { name: 'Herb Day', item: 'healing-potion', label: 'A healing potion', price: 15 },
  { name: 'Still Day', item: 'strong-cordial', label: 'A strong cordial', price: 50 },
  { name: 'Iron Day', item: 'long-sword', label: 'A long sword', price: 20 },
];

export default ((api) => {
  const Calendar = api.resource('Calendar', { day: 0, isSoldOut: false });

  const passDays = api.tombs.system('CalendarSystem', 'town', (game) => {
    const calendar = game.resource(Calendar);
    for (const { type } of game.events) {
      if (type !== 'rested' && type !== 'returned') continue;
      calendar.value = { day: calendar.value.day + 1, isSoldOut: false };
      game.say(`It is ${DAYS[calendar.value.day % DAYS.length].name}, and there are new stalls at the fair.`);
    }
  });

  const showDay = api.tombs.view((game) => {
    const { day } = game.resource(Calendar).value;
    return game.mode === 'town'
      ? [{ shape: 'hud', text: `Day ${day + 1}: ${DAYS[day % DAYS.length].name}` }]
      : [];
  });

  return {
    id: 'market-days',
    version: '1',
    apiVersion: 1,
    title: 'Market days',
    description: 'A fair in town has one bargain a day, and another tomorrow.',
    requires: ['tombs'],
    systems: [passDays],
    views: [showDay],
    content: {
      places: [
        {
          name: 'fair',
          title: 'The Fair',
          description: 'Different traders come each day, each with one bargain.',
          offers(game): Offer[] {
            const calendar = game.resource(Calendar).value;
            const { item, label, price } = DAYS[calendar.day % DAYS.length];
            function buy(): void {
              calendar.isSoldOut = true;
              game.give(item);
            }
            return [
              { label, price, run: buy, refusal: calendar.isSoldOut ? 'Come back tomorrow.' : undefined },
            ];
          },
        },
      ],
    },
  };
}) satisfies Mod;
