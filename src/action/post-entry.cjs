// The post step nearly always has nothing to do, and as CommonJS it does not even start the module loader.
const phase = process.env.STATE_headless_gate_phase
if (phase && phase !== 'done') import('./post-step.js').then((post) => post.run())
