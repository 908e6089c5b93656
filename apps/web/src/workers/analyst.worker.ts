import '../no-eval.ts';
import { expose } from 'comlink';
import { createAnalyst } from './analyst.ts';
import { keepErrorClasses } from './errors.ts';
import { fetchMpfrAhead } from './fetch-ahead.ts';

keepErrorClasses();
fetchMpfrAhead();
expose(createAnalyst());
