# Other ways to say the same, for capabilities that have too few examples to show them.
#
# A line is one meaning. A word with several meanings is on several lines, and counts in all its inflections.
# A change is not made on a verb of this list unless the capability has one from the same line.
actions: |
  start, launch, begin, boot, run, fire up, spin up, bring up, boot up, start up, kick off, power on, turn on, switch on, trigger, initiate, serve, wake
  enable, activate, turn on, switch on, put on, power on, flip on
  stop, halt, kill, terminate, end, quit, exit, close, shut down, shutdown, turn off, switch off, power off, take down, tear down, bring down, spin down, take offline
  disable, deactivate, turn off, switch off, shut off, put out, kill, cut
  pause, suspend, hold, freeze, halt, stop
  resume, continue, unpause, carry on
  cancel, abort, call off, scrap
  restart, reboot, bounce, relaunch, reload, recycle, cycle, kick
  create, make, add, new, generate, open, raise, file, set up, register, draft, issue, prepare, log, submit
  add, append, insert, put, attach, include
  note, write down, jot down, jot, note down, record, log, remember, save, write, add, track
  delete, remove, erase, drop, destroy, discard, trash, get rid of, throw away, throw out, nuke, scrap, purge, wipe
  clear, empty, flush, purge, wipe, clean, clean up, clear out, invalidate, reset, bust, evict, prune, get rid of, delete, remove, drop, erase
  set, change, adjust, update, modify, edit, alter, configure, switch
  update, upgrade, bump, refresh
  sync, synchronize, synchronise, mirror, refresh, update
  increase, raise, boost, turn up, crank up, bump up, pump up
  decrease, lower, reduce, turn down, bring down
  scale, resize
  mute, silence, hush, snooze
  deploy, ship, release, roll out, push out, push, publish, promote, deliver, launch, go live
  publish, upload, post, release, push, deploy, put online, put up
  roll back, rollback, revert, undo, reverse, back out, downgrade
  restore, recover, bring back
  back up, backup, dump, snapshot, save, copy, export, archive
  copy, duplicate, clone, replicate
  move, transfer, relocate
  download, fetch, pull, retrieve, grab
  import, load, ingest
  seed, populate, fill, load, prefill
  warm, warm up, prime, preload
  migrate, apply, run, upgrade, update
  run, execute, perform, trigger, invoke, kick off, start
  build, compile, rebuild, assemble, bundle, package, generate
  install, set up
  send, email, mail, message, text, write, shoot, notify, ping, contact, tell, post, drop
  forward, share, send
  call, phone, ring, dial
  reply, answer, respond
  connect, join, log in, login, sign in, hook up, bring up, link, attach
  disconnect, leave, log out, logout, sign out, detach, hang up
  lock, secure, bolt, lock up
  unlock, open
  close, shut
  close, resolve, finish, complete, tick off, check off, mark
  rotate, renew, cycle, regenerate, refresh, reissue, roll, replace, change
  revoke, expire, invalidate, withdraw
  approve, accept, confirm, sign off
  reject, decline, deny, refuse
  block, ban, blacklist, suspend, deactivate, lock, freeze
  allow, permit, grant, whitelist
  assign, give, hand, allocate
  book, reserve, schedule, arrange, plan, set up
  order, buy, purchase
  pay, settle
  bill, invoice, charge
  refund, reimburse, pay back
  brew, make, prepare, cook, fix
  water, irrigate, sprinkle
  clean, tidy, vacuum, sweep, hoover, wash
  play, put on, listen, hear, stream, start
  fix, repair, mend
  check, verify, validate, test, inspect, audit, probe
  search, find, look up, look for, locate, query
  show, list, display, view, see, print, read, pull up, bring up
  convert, transform, translate
  compress, zip, shrink
  encrypt, encode
  decrypt, decode
  dim, darken
  count down, timer, time
  rebuild, regenerate, recreate, refresh, recompute, redo
  retry, rerun, restart, repeat, redo, resend, resubmit, replay
  optimize, optimise, compress, shrink, reduce, minify
  write, draft, compose, author, generate, produce, assemble, put together
  invite, add, onboard
  greet, welcome
  drain, evacuate, empty
  calculate, compute, work out, figure out
  summarize, summarise, recap, sum up
  remind, alert, notify
  capture, take, snap, record
  label, tag, mark, flag
  subscribe, follow, watch
  merge, combine, join
  provision, create, spin up, set up, allocate
  destroy, tear down, decommission, terminate
  sell
  rename
  hide
things: |
  database, db
  docs, documentation, manual
  site, website, webpage
  app, application, program
  dev, development, local
  prod, production, live
  config, configuration, settings
  repo, repository
  env, environment
  server, host, machine
  ticket, issue, bug, task
  todo, task, chore
  note, memo
  email, mail, message
  meeting, appointment, event
  calendar, schedule, agenda
  timer, countdown
  light, lamp, lighting, bulb
  temperature, thermostat, heating, heat
  music, song, track, tune
  volume, sound, audio
  photo, picture, image, pic
  video, movie, film, clip
  tv, television, telly
  car, vehicle
  house, home
  garden, yard, lawn, plant, flower
  customer, client
  user, account, member
  invoice, bill
  sales, revenue
  overdue, late, unpaid, outstanding
  credential, key, token, secret
  cert, certificate
  backup, snapshot, dump, copy
  sample, example, test, dummy, demo, fake
  data, record, entry, row
  report, summary
  stats, statistics, metrics, numbers, figures
  status, state, health
  error, failure, exception
  log, logging, output
  weather, forecast
  price, cost
  on call, on duty, pager
  dependency, dep, package, library
  temp, temporary, tmp
  old, stale, outdated
  joke, pun, gag
  package, parcel, shipment, delivery
  order, purchase
  job, task, run
  queue, backlog
  instance, replica
  visitor, traffic, visit
  post, article
  link, url, hyperlink
  expense, spending, cost
  alert, alarm, warning, incident
  size, length
  team, staff, colleague, employee
  holiday, vacation, leave, time off
  password, passphrase
  phone, mobile
  computer, laptop, pc, machine
