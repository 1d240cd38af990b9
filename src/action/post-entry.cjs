// The post step nearly always has nothing to do, and as CommonJS it does not even start the module loader.
if (process.env.STATE_phase && process.env.STATE_phase !== 'done') import('./index.js')
