import { resetCounters } from './phones';

// Pooled test files share these counters, which seed the bots, so each file starts them at 0.
resetCounters();
