// The lessons that come with Tickscope, in teaching order. Their names are public, as in "#lesson=rate".
import byte from '../lessons/byte.json';
import damage from '../lessons/damage.json';
import frames from '../lessons/frames.json';
import normalized from '../lessons/normalized.json';
import rate from '../lessons/rate.json';
import rof from '../lessons/rof.json';
import states from '../lessons/states.json';

export const lessons: [name: string, lesson: { title: string; about: string }][] = Object.entries({ frames, rate, normalized, states, damage, byte, rof });
