# The owner of a small bakery.
capabilities:
  bakery.bake_list:
    description: Show what has to be baked on a day
    examples: ['bake list for {{day}}', what are we baking]
    parameters:
      day: {choices: [today, tomorrow], default: today}
    effect: safe
    scripts: ["echo bake_list {{day}}"]
  bakery.order_add:
    description: Take a customer's order for a product
    examples: ['order {{quantity}} {{product}} for {{customer}}', 'new order from {{customer}}: {{quantity}} {{product}}']
    parameters:
      customer: {required: true}
      product: {required: true, choices: [sourdough, baguette, croissant, rye, brioche]}
      quantity: {type: integer, default: 1}
    effect: write
    scripts: ["echo order_add {{customer}} {{product}} {{quantity}}"]
  bakery.order_cancel:
    description: Cancel a customer's order
    examples: ['cancel order {{number}}', 'drop order {{number}}']
    parameters:
      number: {type: integer, required: true}
    effect: destructive
    scripts: ["echo order_cancel {{number}}"]
  bakery.order_collected:
    description: Mark an order as collected by the customer
    examples: ['order {{number}} was collected', 'mark {{number}} as picked up']
    parameters:
      number: {type: integer, required: true}
    effect: write
    scripts: ["echo order_collected {{number}}"]
  bakery.recipe:
    description: Print a recipe, scaled to a number of pieces
    examples: ['scale {{product}} to {{pieces}}', 'recipe for {{product}}']
    parameters:
      product: {required: true, choices: [sourdough, baguette, croissant, rye, brioche]}
      pieces: {type: integer, default: 10}
    effect: safe
    scripts: ["echo recipe {{product}} {{pieces}}"]
  bakery.stock:
    description: Show how much of an ingredient is in the store room
    examples: ['stock of {{ingredient}}', 'how much {{ingredient}} is left']
    parameters:
      ingredient: {required: true}
    effect: safe
    scripts: ["echo stock {{ingredient}}"]
  bakery.restock:
    description: Order an ingredient from the supplier, in kilos
    examples: ['reorder {{kilos}} kg of {{ingredient}}', 'ask the supplier for {{kilos}} kilos of {{ingredient}}']
    parameters:
      ingredient: {required: true}
      kilos: {type: number, required: true}
      urgent: {type: boolean, default: false, description: Deliver the next morning}
    effect: write
    scripts: ["echo restock {{ingredient}} {{kilos}} {{urgent}}"]
  bakery.waste:
    description: Record unsold pieces that were thrown away
    examples: ['log {{quantity}} {{product}} as waste', 'we binned {{quantity}} {{product}}']
    parameters:
      product: {required: true, choices: [sourdough, baguette, croissant, rye, brioche]}
      quantity: {type: integer, required: true}
    effect: write
    scripts: ["echo waste {{product}} {{quantity}}"]
  bakery.price:
    description: Change a product's shop price
    examples: ['set the price of {{product}} to {{price}}', '{{product}} now costs {{price}}']
    parameters:
      product: {required: true, choices: [sourdough, baguette, croissant, rye, brioche]}
      price: {type: number, required: true}
    effect: write
    scripts: ["echo price {{product}} {{price}}"]
  bakery.takings:
    description: Show the till's takings for a period
    examples: ['takings this {{period}}', sales report]
    parameters:
      period: {choices: [day, week, month], default: day}
    effect: safe
    scripts: ["echo takings {{period}}"]
  bakery.allergens:
    description: List the allergens in a product
    examples: ['allergens in {{product}}', 'allergy info for {{product}}']
    parameters:
      product: {required: true, choices: [sourdough, baguette, croissant, rye, brioche]}
    effect: safe
    scripts: ["echo allergens {{product}}"]
  bakery.fridge_log:
    description: Write a fridge's temperature in the food safety log
    examples: ['fridge {{fridge}} is at {{celsius}} degrees', 'log {{celsius}} for fridge {{fridge}}']
    parameters:
      fridge: {type: integer, required: true}
      celsius: {type: number, required: true}
    effect: write
    scripts: ["echo fridge_log {{fridge}} {{celsius}}"]
requests:
  - say: what needs to go in the oven tomorrow
    means: bakery.bake_list
    values: {day: tomorrow}
  - say: todays bake
    means: bakery.bake_list
  - say: print tomorrow's baking plan please
    means: bakery.bake_list
    values: {day: tomorrow}
  - say: Marta wants 6 croissants
    means: bakery.order_add
    values: {customer: Marta, product: croissant, quantity: 6}
  - say: put down two baguettes for Okafor
    means: bakery.order_add
    values: {customer: Okafor, product: baguette, quantity: 2}
  - say: Mrs Lindqvist just ordered a rye
    means: bakery.order_add
    values: {customer: {matches: '(Mrs )?Lindqvist'}, product: rye}
  - say: add an order, 24 brioche, customer is Hotel Astoria
    means: bakery.order_add
    values: {customer: Hotel Astoria, product: brioche, quantity: 24}
  - say: scrap order 212, they changed their mind
    means: bakery.order_cancel
    values: {number: 212}
  - say: please cancell the order number 87
    means: bakery.order_cancel
    values: {number: 87}
  - say: order 340 has been picked up
    means: bakery.order_collected
    values: {number: 340}
  - say: customer came and collected 198
    means: bakery.order_collected
    values: {number: 198}
  - say: quantities for 45 baguettes
    means: bakery.recipe
    values: {product: baguette, pieces: 45}
  - say: how do we make the brioche again
    means: bakery.recipe
    values: {product: brioche}
  - say: sourdough recipe for 30 loaves
    means: bakery.recipe
    values: {product: sourdough, pieces: 30}
  - say: do we still have butter
    means: bakery.stock
    values: {ingredient: butter}
  - say: check how much spelt flour we've got
    means: bakery.stock
    values: {ingredient: spelt flour}
  - say: yeast in stock?
    means: bakery.stock
    values: {ingredient: yeast}
  - say: get 50 kg of white flour from the supplier
    means: bakery.restock
    values: {ingredient: white flour, kilos: 50}
  - say: we need 12 kilos butter ordered, urgent
    means: bakery.restock
    values: {ingredient: butter, kilos: 12, urgent: true}
  - say: restock almonds 2.5kg
    means: bakery.restock
    values: {ingredient: almonds, kilos: 2.5}
  - say: threw out 7 baguettes tonight
    means: bakery.waste
    values: {product: baguette, quantity: 7}
  - say: 'waste: 3 rye'
    means: bakery.waste
    values: {product: rye, quantity: 3}
  - say: put croissants up to 2.40
    means: bakery.price
    values: {product: croissant, price: 2.4}
  - say: new price for the sourdough is 6.50
    means: bakery.price
    values: {product: sourdough, price: 6.5}
  - say: how much did we take this month
    means: bakery.takings
    values: {period: month}
  - say: what's in the till so far
    means: bakery.takings
  - say: weekly sales
    means: bakery.takings
    values: {period: week}
  - say: a customer is allergic to nuts, what's in the brioche
    means: bakery.allergens
    values: {product: brioche}
  - say: which allergens has the rye
    means: bakery.allergens
    values: {product: rye}
  - say: fridge 2 reads 3.5
    means: bakery.fridge_log
    values: {fridge: 2, celsius: 3.5}
  - say: note down 4 degrees on fridge 1
    means: bakery.fridge_log
    values: {fridge: 1, celsius: 4}
  - say: record the temperature of fridge 3, it's 6
    means: bakery.fridge_log
    values: {fridge: 3, celsius: 6}
  - say: who is on the early shift on saturday
    means: null
  - say: preheat the deck oven to 240
    means: null
  - say: pay the supplier's invoice
    means: null
