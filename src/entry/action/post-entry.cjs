// The post step nearly always has nothing to do, and as CommonJS it does not even start the module loader.
// Otherwise it runs the main step's bundle, which saves a second copy of that.
const phase = process.env.STATE_headless_gate_phase
if (phase && phase !== 'done') import(/* webpackIgnore: true */ '../action/index.js')
