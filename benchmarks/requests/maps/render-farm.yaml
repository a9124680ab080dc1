# A render wrangler at an animation studio.
capabilities:
  farm.submit:
    description: Send a shot to the render farm
    examples: ['render {{shot}}', 'submit {{shot}} at {{quality}} quality']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
      quality: {choices: [preview, final], default: preview}
    effect: write
    scripts: ["echo submit {{shot}} {{quality}}"]
  farm.progress:
    description: Show how far a shot's render is, and when it will end
    examples: ['progress of {{shot}}', 'eta for {{shot}}']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
    effect: safe
    scripts: ["echo progress {{shot}}"]
  farm.renders:
    description: List the renders on the farm, for everyone or one artist
    examples: [what is rendering, 'renders by {{artist}}']
    parameters:
      artist: {description: The artist's login}
    effect: safe
    scripts: ["echo renders {{artist}}"]
  farm.priority:
    description: Set a shot's priority on the farm, from 1 to 100
    examples: ['set {{shot}} to priority {{priority}}', 'priority {{priority}} for {{shot}}']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
      priority: {type: integer, required: true, minimum: 1, maximum: 100}
    effect: write
    scripts: ["echo priority {{shot}} {{priority}}"]
  farm.hold:
    description: Pause a shot's render
    examples: ['pause {{shot}}', 'put {{shot}} on hold']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
    effect: write
    scripts: ["echo hold {{shot}}"]
  farm.release:
    description: Resume a paused render
    examples: ['resume {{shot}}', 'release {{shot}}']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
    effect: write
    scripts: ["echo release {{shot}}"]
  farm.retry:
    description: Requeue a shot's failed frames
    examples: ['retry failed frames of {{shot}}', 'requeue the errors in {{shot}}']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
    effect: write
    scripts: ["echo retry {{shot}}"]
  farm.frame_log:
    description: Print the renderer's log for one frame
    examples: ['log of frame {{frame}} in {{shot}}', 'why did {{shot}} frame {{frame}} fail']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
      frame: {type: integer, required: true}
    effect: safe
    scripts: ["echo frame_log {{shot}} {{frame}}"]
  farm.blade_off:
    description: Take a render blade out of the pool
    examples: ['offline {{blade}}', 'disable {{blade}} because {{reason}}']
    parameters:
      blade: {required: true, description: 'Such as blade12'}
      reason: {format: text}
    effect: write
    scripts: ["echo blade_off {{blade}} {{reason}}"]
  farm.licences:
    description: Show how many licences of a renderer are in use
    examples: ['{{product}} licence usage', 'free {{product}} licences']
    parameters:
      product: {required: true, choices: [arnold, nuke, houdini]}
    effect: safe
    scripts: ["echo licences {{product}}"]
  farm.dailies:
    description: Make a review movie of a shot and add it to dailies
    examples: ['send {{shot}} to dailies', 'make a review movie of {{shot}}']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
      slate: {type: boolean, default: true, description: Begin with a slate}
    effect: write
    scripts: ["echo dailies {{shot}} {{slate}}"]
  farm.purge:
    description: Delete a shot's old render versions, keeping the newest
    examples: ['purge old renders of {{shot}}', 'purge {{shot}} and keep {{keep}} versions']
    parameters:
      shot: {required: true, description: 'Such as sq010_0040'}
      keep: {type: integer, default: 2}
    effect: destructive
    scripts: ["echo purge {{shot}} {{keep}}"]
requests:
  - say: kick off sq020_0110 on the farm
    means: farm.submit
    values: {shot: sq020_0110}
  - say: final render of sq045_0030 please
    means: farm.submit
    values: {shot: sq045_0030, quality: final}
  - say: queue up a quick preview for sq012_0200
    means: farm.submit
    values: {shot: sq012_0200}
  - say: how far along is sq020_0110
    means: farm.progress
    values: {shot: sq020_0110}
  - say: when will sq045_0030 be done
    means: farm.progress
    values: {shot: sq045_0030}
  - say: sq031_0070 status
    means: farm.progress
    values: {shot: sq031_0070}
  - say: what's on the farm right now
    means: farm.renders
  - say: what has mkowalski got rendering
    means: farm.renders
    values: {artist: mkowalski}
  - say: list jtanaka's renders
    means: farm.renders
    values: {artist: jtanaka}
  - say: bump sq045_0030 up to 90
    means: farm.priority
    values: {shot: sq045_0030, priority: 90}
  - say: sq012_0200 prio 10
    means: farm.priority
    values: {shot: sq012_0200, priority: 10}
  - say: lower the priority of sq031_0070 to 25, it's not urgent
    means: farm.priority
    values: {shot: sq031_0070, priority: 25}
  - say: suspend sq020_0110 for now
    means: farm.hold
    values: {shot: sq020_0110}
  - say: hold off on rendering sq050_0010
    means: farm.hold
    values: {shot: sq050_0010}
  - say: unpause sq020_0110
    means: farm.release
    values: {shot: sq020_0110}
  - say: ok sq050_0010 can continue
    means: farm.release
    values: {shot: sq050_0010}
  - say: rerun the frames that died on sq031_0070
    means: farm.retry
    values: {shot: sq031_0070}
  - say: sq012_0200 has errored frames, try them again
    means: farm.retry
    values: {shot: sq012_0200}
  - say: what happened to frame 1043 of sq031_0070
    means: farm.frame_log
    values: {shot: sq031_0070, frame: 1043}
  - say: render log sq045_0030 frame 1101
    means: farm.frame_log
    values: {shot: sq045_0030, frame: 1101}
  - say: pull blade07 from the pool
    means: farm.blade_off
    values: {blade: blade07}
  - say: 'take blade31 offline, reason: bad RAM'
    means: farm.blade_off
    values: {blade: blade31, reason: bad RAM}
  - say: stop sending work to blade19
    means: farm.blade_off
    values: {blade: blade19}
  - say: are we out of arnold licenses
    means: farm.licences
    values: {product: arnold}
  - say: how many nuke seats are taken
    means: farm.licences
    values: {product: nuke}
  - say: houdini lics
    means: farm.licences
    values: {product: houdini}
  - say: the director wants to see sq045_0030 in dailies
    means: farm.dailies
    values: {shot: sq045_0030}
  - say: review quicktime for sq020_0110, no slate
    means: farm.dailies
    values: {shot: sq020_0110, slate: false}
  - say: add sq012_0200 to the dailys
    means: farm.dailies
    values: {shot: sq012_0200}
  - say: clear out the old versions of sq008_0150
    means: farm.purge
    values: {shot: sq008_0150}
  - say: delete all but the newest 3 render versions for sq020_0110
    means: farm.purge
    values: {shot: sq020_0110, keep: 3}
  - say: clean up outdated renders sq031_0070, keep just 1
    means: farm.purge
    values: {shot: sq031_0070, keep: 1}
  - say: who is the animator on sq050_0010
    means: null
  - say: buy five more arnold licences
    means: null
  - say: reserve the screening room for 4pm
    means: null
