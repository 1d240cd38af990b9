import { run } from './main.js'

// Only the post step is given the state that the main step saved. It brings the toolkit, which `main` loads late.
if (process.env.STATE_headless_gate_phase) void import('./post.js').then((post) => post.run())
else void run()
