# What each feature is expected to be worth. Fitting starts here, and moves a weight only as far as the cases demand.
any:
  required: 1.5
  known: 3
  literal: 3
  sample: 2
  meaning: 2
  suits: 1.5
  clashes: -2.5
  own kind: 2.5
  invalid: -1
  all the new words: 1
  slip: 1
  moment: 1.5
  same bound: 2
  all the new words, cued 1: 0.7
  all the new words, cued 2: 1.5
  in apposition: 2.5
  labelled:N: 2.5
  labelled:R: -1.5
  another preposition: -1.5
  moment in digits:True: 0.5
  named: 1
  own preposition: 2
  direction:True: 2
  direction:False: -2
  in order: 0.4
  out of order: -0.4
  out of order, alike: -0.4
  repeated: -1
  as in the examples:True: 0.7
  as in the examples:False: -0.7
  left 1:N: 1.5
  left 1:S: 0.7
  left 1:D: 0.8
  left 1:R: -1
  left 2:N: 0.7
  left 2:D: 0.4
  left touching:N: 1
  left touching:R: -0.5
  left linked:N: 1
  left linked:R: -0.5
  left of:N: 1
  left of:R: -0.5
  left apart:N: -1
  left apart:R: 0.7
  right 1:N: 0.5
  right 1:D: 0.4
  right 2:N: 0.3
  right touching:N: 1.5
  right touching:S: 0.7
  right touching:D: 0.6
  right touching:R: -1
  right apart:N: -0.5
  respectively:N: 2.5
  respectively:R: -1
  cue before:strong: 2.5
  cue before:weak: 1.2
  cue before:none rival: -1
  cue after:strong: 1.5
  cue after:weak: 0.7
  two cues before: 1
  in the pattern: 2
  against the pattern: -2
  cuts a name:left: -2.5
  cuts a name:right: -2
  cuts a name:of: -2
  verb:opens the sentence: -2.5
  verb:first: -1
  verb:last: -1.5
  opens with a function word: -2
  holds a quotation: -3
  swallows a rival: -2
  mixes scripts: -1.5
  list:chain: 1.5
  unit:same: 2
  unit:other: -2
  not digits, among 2: -1
  form:vague: -1.5
  form:idiom: -1.5
  flag:named: 1
  flag:all: 1
  flag:answered: 2
  in part:all: 1.5
  extension:True: 1
  extension:False: -1
open by description: &open
  required: -1.5
  optional: -2
  kind:quoted: 2.5
  case:capital: 1
  case:mixed: -0.5
  new word: 0.3
  has:o: -1
  has:c: -0.7
  relation inside:N: -0.5
  ends:nn: -0.7
  starts:nn: -0.7
open by examples: *open
