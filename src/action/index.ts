// The entry of the step, and of a post step that has work to do.
const step = process.env.STATE_phase ? await import('./post.js') : await import('./main.js')
await step.run()

export {}
