// The entry of both the step and its post step, which nearly always has nothing to do and so loads nothing.
const phase = process.env.STATE_phase

if (phase !== 'done') {
  const step = phase ? await import('./post.js') : await import('./main.js')
  await step.run()
}

export {}
