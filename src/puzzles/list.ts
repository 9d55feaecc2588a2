import { bridge } from './bridge/index.ts';
import { janken } from './janken/index.ts';
import { knights } from './knights/index.ts';
import type { Puzzle } from './puzzle.ts';
import { snap } from './snap/index.ts';

export const puzzles: readonly Puzzle[] = [snap, bridge, janken, knights];
