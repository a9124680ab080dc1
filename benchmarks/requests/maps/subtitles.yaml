# A freelance subtitler.
files: [ep01.srt, ep02.srt, ep03.srt, feature.srt, trailer.srt]
capabilities:
  subs.shift:
    description: Move all subtitles in a file later or earlier
    examples: ['shift {{file}} {{direction}} by {{seconds}} seconds', 'offset {{file}} by {{seconds}}']
    parameters:
      file: {type: path, required: true}
      seconds: {type: number, required: true}
      direction: {choices: [later, earlier], default: later}
    effect: write
    scripts: ["echo shift {{file}} {{seconds}} {{direction}}"]
  subs.retime:
    description: Convert a subtitle file's timing from one frame rate to another
    examples: ['retime {{file}} from {{source}} to {{target}} fps', 'change the frame rate of {{file}} from {{source}} to {{target}}']
    parameters:
      file: {type: path, required: true}
      source: {type: number, required: true}
      target: {type: number, required: true}
    effect: write
    scripts: ["echo retime {{file}} {{source}} {{target}}"]
  subs.export:
    description: Save a subtitle file in another format
    examples: ['export {{file}} as {{format}}', 'make a {{format}} of {{file}}']
    parameters:
      file: {type: path, required: true}
      format: {required: true, choices: [vtt, stl, ttml]}
    effect: write
    scripts: ["echo export {{file}} {{format}}"]
  subs.speed:
    description: List cues that are too fast to read, in characters per second
    examples: ['check reading speed in {{file}}', 'cues over {{cps}} cps in {{file}}']
    parameters:
      file: {type: path, required: true}
      cps: {type: integer, default: 17}
    effect: safe
    scripts: ["echo speed {{file}} {{cps}}"]
  subs.overlaps:
    description: Find cues whose times overlap
    examples: ['find overlaps in {{file}}', 'do any cues collide in {{file}}']
    parameters:
      file: {type: path, required: true}
    effect: safe
    scripts: ["echo overlaps {{file}}"]
  subs.cue:
    description: Show one cue with its timecodes
    examples: ['show cue {{number}} of {{file}}', 'subtitle {{number}} in {{file}}']
    parameters:
      file: {type: path, required: true}
      number: {type: integer, required: true}
    effect: safe
    scripts: ["echo cue {{file}} {{number}}"]
  subs.rewrap:
    description: Break lines again to a maximum length
    examples: ['rewrap {{file}} at {{width}} characters', 'fix the line breaks in {{file}}']
    parameters:
      file: {type: path, required: true}
      width: {type: integer, default: 42}
    effect: write
    scripts: ["echo rewrap {{file}} {{width}}"]
  subs.strip_sdh:
    description: Remove sound descriptions and speaker labels for good
    examples: ['strip SDH from {{file}}', 'remove the hard of hearing tags in {{file}}']
    parameters:
      file: {type: path, required: true}
    effect: destructive
    scripts: ["echo strip_sdh {{file}}"]
  subs.term:
    description: Look up how a term is translated in a show's glossary
    examples: ['glossary {{term}}', 'how did I translate {{term}}']
    parameters:
      term: {required: true}
    effect: safe
    scripts: ["echo term {{term}}"]
  subs.term_add:
    description: Add a term and its translation to the glossary
    examples: ['add {{term}} to the glossary as {{translation}}', 'always translate {{term}} as {{translation}}']
    parameters:
      term: {required: true}
      translation: {required: true}
    effect: write
    scripts: ["echo term_add {{term}} {{translation}}"]
  subs.deliver:
    description: Send a finished file to a client
    examples: ['deliver {{file}} to {{client}}', 'hand in {{file}} to {{client}}']
    parameters:
      file: {type: path, required: true}
      client: {required: true, choices: [Nordfilm, Kinoteka, Streamly]}
      draft: {type: boolean, default: false, description: Mark it as a draft}
    effect: write
    scripts: ["echo deliver {{file}} {{client}} {{draft}}"]
  subs.deadlines:
    description: List the jobs that are due soon
    examples: ['deadlines in the next {{days}} days', what is due]
    parameters:
      days: {type: integer, default: 7}
    effect: safe
    scripts: ["echo deadlines {{days}}"]
requests:
  - say: delay ep01.srt by 2 seconds
    means: subs.shift
    values: {file: ep01.srt, seconds: 2}
  - say: the subs in ep02.srt need to come 1.5 seconds earlier
    means: subs.shift
    values: {file: ep02.srt, seconds: 1.5, direction: earlier}
  - say: push everything in trailer.srt 0.4s later
    means: subs.shift
    values: {file: trailer.srt, seconds: 0.4}
  - say: ep03.srt is timed for 25 fps, I need 23.976
    means: subs.retime
    values: {file: ep03.srt, source: 25, target: 23.976}
  - say: conform feature.srt 24 to 25 fps
    means: subs.retime
    values: {file: feature.srt, source: 24, target: 25}
  - say: convert ep01.srt to vtt
    means: subs.export
    values: {file: ep01.srt, format: vtt}
  - say: the broadcaster wants feature.srt in STL
    means: subs.export
    values: {file: feature.srt, format: stl}
  - say: ttml version of trailer.srt pls
    means: subs.export
    values: {file: trailer.srt, format: ttml}
  - say: is anything in ep02.srt too fast to read
    means: subs.speed
    values: {file: ep02.srt}
  - say: cps check feature.srt, limit 20
    means: subs.speed
    values: {file: feature.srt, cps: 20}
  - say: flag subtitles faster than 15 characters per second in ep03.srt
    means: subs.speed
    values: {file: ep03.srt, cps: 15}
  - say: any overlaping timecodes in ep01.srt?
    means: subs.overlaps
    values: {file: ep01.srt}
  - say: check whether subtitles run into each other in feature.srt
    means: subs.overlaps
    values: {file: feature.srt}
  - say: what does cue 214 say in ep02.srt
    means: subs.cue
    values: {file: ep02.srt, number: 214}
  - say: ep03.srt sub number 58
    means: subs.cue
    values: {file: ep03.srt, number: 58}
  - say: reflow ep01.srt to max 37 chars per line
    means: subs.rewrap
    values: {file: ep01.srt, width: 37}
  - say: lines are too long in trailer.srt, break them again
    means: subs.rewrap
    values: {file: trailer.srt}
  - say: take the sound descriptions out of ep02.srt
    means: subs.strip_sdh
    values: {file: ep02.srt}
  - say: get rid of speaker labels in feature.srt
    means: subs.strip_sdh
    values: {file: feature.srt}
  - say: what's my translation for precinct
    means: subs.term
    values: {term: precinct}
  - say: look up "plea deal" in the glossary
    means: subs.term
    values: {term: plea deal}
  - say: which word I used for warrant
    means: subs.term
    values: {term: warrant}
  - say: 'new glossary entry: sheriff is Sheriffin'
    means: subs.term_add
    values: {term: sheriff, translation: Sheriffin}
  - say: save "cold case" as "Altfall" in my glossary
    means: subs.term_add
    values: {term: cold case, translation: Altfall}
  - say: from now on translate bail as Kaution
    means: subs.term_add
    values: {term: bail, translation: Kaution}
  - say: send ep01.srt off to Nordfilm
    means: subs.deliver
    values: {file: ep01.srt, client: Nordfilm}
  - say: kinoteka should get a draft of feature.srt
    means: subs.deliver
    values: {file: feature.srt, client: Kinoteka, draft: true}
  - say: submit trailer.srt to streamly
    means: subs.deliver
    values: {file: trailer.srt, client: Streamly}
  - say: anything due within 3 days
    means: subs.deadlines
    values: {days: 3}
  - say: upcoming deadlines, 30 days ahead
    means: subs.deadlines
    values: {days: 30}
  - say: ep03.srt overlap check
    means: subs.overlaps
    values: {file: ep03.srt}
  - say: translate ep02.srt into Polish
    means: null
  - say: has Nordfilm paid me yet
    means: null
  - say: book a recording studio for the voice over
    means: null
