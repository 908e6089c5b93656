import '../no-eval.ts';
import { expose } from 'comlink';
import { createAnalyst } from './analyst.ts';
import { keepErrorClasses } from './errors.ts';

keepErrorClasses();
expose(createAnalyst());
