import { run } from './main.js'

// Only the post step is given the state that the main step saved. Its import is dynamic, since it loads the slow toolkit.
if (process.env.STATE_headless_gate_phase) void import('./post.js').then((post) => post.run())
else void run()
