import * as main from './main.js'
import * as post from './post.js'
import { stateOf } from './state.js'

// Only the post step is given the state that the main step saved.
void (stateOf('phase') ? post : main).run()
