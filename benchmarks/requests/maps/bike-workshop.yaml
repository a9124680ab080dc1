# A mechanic who runs a bicycle workshop.
capabilities:
  workshop.book_in:
    description: Book a customer's bike in for a repair
    examples: ['book in {{customer}} for {{problem}}', 'new job for {{customer}}: {{problem}}']
    parameters:
      customer: {required: true}
      problem: {required: true, format: text}
    effect: write
    scripts: ["echo book_in {{customer}} {{problem}}"]
  workshop.queue:
    description: List repair jobs by their state
    examples: ['show the {{state}} jobs', what's in the repair queue]
    parameters:
      state: {choices: [open, waiting, finished], default: open}
    effect: safe
    scripts: ["echo queue {{state}}"]
  workshop.job:
    description: Show one job's card
    examples: ['show job {{job}}', 'job card {{job}}']
    parameters:
      job: {type: integer, required: true}
    effect: safe
    scripts: ["echo job {{job}}"]
  workshop.assign:
    description: Give a job to a mechanic
    examples: ['assign job {{job}} to {{mechanic}}', '{{mechanic}} takes job {{job}}']
    parameters:
      job: {type: integer, required: true}
      mechanic: {required: true, choices: [Ines, Tom, Yusuf]}
    effect: write
    scripts: ["echo assign {{job}} {{mechanic}}"]
  workshop.labour:
    description: Add working time to a job
    examples: ['add {{minutes}} minutes to job {{job}}', 'log {{minutes}} minutes of labour on {{job}}']
    parameters:
      job: {type: integer, required: true}
      minutes: {type: integer, format: duration, unit: minutes, required: true}
    effect: write
    scripts: ["echo labour {{job}} {{minutes}}"]
  workshop.finish:
    description: Mark a job as finished, and optionally text the customer
    examples: ['finish job {{job}}', 'job {{job}} is ready']
    parameters:
      job: {type: integer, required: true}
      notify: {type: boolean, default: false, description: Text the customer}
    effect: write
    scripts: ["echo finish {{job}} {{notify}}"]
  workshop.void:
    description: Delete a job and its history
    examples: ['void job {{job}}', 'delete job {{job}}']
    parameters:
      job: {type: integer, required: true}
    effect: destructive
    scripts: ["echo void {{job}}"]
  workshop.part_find:
    description: Look for a part on the shelves
    examples: ['do we have {{part}}', 'find {{part}} in stock']
    parameters:
      part: {required: true}
    effect: safe
    scripts: ["echo part_find {{part}}"]
  workshop.part_order:
    description: Order a part from the wholesaler by its SKU
    examples: ['order {{quantity}} of {{sku}}', 'buy part {{sku}}']
    parameters:
      sku: {required: true, description: 'Such as TB-700'}
      quantity: {type: integer, default: 1}
    effect: write
    scripts: ["echo part_order {{sku}} {{quantity}}"]
  workshop.bill:
    description: Make the invoice for a job
    examples: ['invoice job {{job}}', 'bill job {{job}} with {{discount}} percent off']
    parameters:
      job: {type: integer, required: true}
      discount: {type: integer, default: 0, description: In percent}
    effect: write
    scripts: ["echo bill {{job}} {{discount}}"]
  workshop.history:
    description: List a customer's past repairs
    examples: ['repair history of {{customer}}', 'past jobs for {{customer}}']
    parameters:
      customer: {required: true}
    effect: safe
    scripts: ["echo history {{customer}}"]
  workshop.loaner:
    description: Lend a courtesy bike to a customer
    examples: ['lend {{customer}} a {{size}} bike', 'courtesy bike for {{customer}}']
    parameters:
      customer: {required: true}
      size: {choices: [small, medium, large], default: medium}
    effect: write
    scripts: ["echo loaner {{customer}} {{size}}"]
requests:
  - say: Priya dropped her bike off for a brake bleed
    means: workshop.book_in
    values: {customer: Priya, problem: {matches: '(a )?brake bleed'}}
  - say: open a job for Dominic, "gears skipping under load"
    means: workshop.book_in
    values: {customer: Dominic, problem: gears skipping under load}
  - say: check in Hannah Weiss with a buckled rear wheel
    means: workshop.book_in
    values: {customer: Hannah Weiss, problem: {matches: '(a )?buckled rear wheel'}}
  - say: what bikes do we still have to fix
    means: workshop.queue
  - say: which repairs are waiting
    means: workshop.queue
    values: {state: waiting}
  - say: finished jobs
    means: workshop.queue
    values: {state: finished}
  - say: pull up job 4417
    means: workshop.job
    values: {job: 4417}
  - say: whats the story with job 4390
    means: workshop.job
    values: {job: 4390}
  - say: give 4421 to Yusuf
    means: workshop.assign
    values: {job: 4421, mechanic: Yusuf}
  - say: put ines on job 4402
    means: workshop.assign
    values: {job: 4402, mechanic: Ines}
  - say: can Tom do job 4433 please
    means: workshop.assign
    values: {job: 4433, mechanic: Tom}
  - say: spent 45 min on job 4417
    means: workshop.labour
    values: {job: 4417, minutes: 45}
  - say: another half an hour of work on 4402
    means: workshop.labour
    values: {job: 4402, minutes: 30}
  - say: job 4388 labour 2 hours
    means: workshop.labour
    values: {job: 4388, minutes: 120}
  - say: 4417 is done, text the customer
    means: workshop.finish
    values: {job: 4417, notify: true}
  - say: close out job 4395
    means: workshop.finish
    values: {job: 4395}
  - say: I have finish the job 4409
    means: workshop.finish
    values: {job: 4409}
  - say: job 4440 was entered twice, remove it
    means: workshop.void
    values: {job: 4440}
  - say: wipe job 4101 from the system
    means: workshop.void
    values: {job: 4101}
  - say: any tubeless valves on the shelf
    means: workshop.part_find
    values: {part: tubeless valves}
  - say: have we got brake pads
    means: workshop.part_find
    values: {part: brake pads}
  - say: look for an 11 speed chain in our parts
    means: workshop.part_find
    values: {part: {matches: '(an )?11 speed chain'}}
  - say: get 20 TB-622 from the wholesaler
    means: workshop.part_order
    values: {sku: TB-622, quantity: 20}
  - say: reorder CS-1134
    means: workshop.part_order
    values: {sku: CS-1134}
  - say: we're out of BP-05, order ten
    means: workshop.part_order
    values: {sku: BP-05, quantity: 10}
  - say: write up the bill for 4395
    means: workshop.bill
    values: {job: 4395}
  - say: invoice for job 4409, 15% discount
    means: workshop.bill
    values: {job: 4409, discount: 15}
  - say: what have we done for Dominic before
    means: workshop.history
    values: {customer: Dominic}
  - say: previous repairs Hannah Weiss
    means: workshop.history
    values: {customer: Hannah Weiss}
  - say: Priya needs a loan bike, small
    means: workshop.loaner
    values: {customer: Priya, size: small}
  - say: let Marek borrow one of the courtesy bikes
    means: workshop.loaner
    values: {customer: Marek}
  - say: give Olu a large loaner
    means: workshop.loaner
    values: {customer: Olu, size: large}
  - say: what spoke length do I need for a 32 hole hub
    means: null
  - say: refund Dominic's card payment
    means: null
  - say: is this frame number reported stolen
    means: null
