// The entry of the step, and of a post step that has work to do.
import { run } from './main.js'

void (process.env.STATE_headless_gate_phase ? import('./post.js').then((post) => post.run()) : run())
