# Karakeep, a bookmark manager.
server:
  command: npx
  args: [-y, --ignore-scripts, '@karakeep/mcp@0.33.1']
  env: {KARAKEEP_API_KEY: dummy}
reads: [karakeep.get-*, karakeep.list-*, karakeep.search-*]
requests:
  - say: search my bookmarks for rust async
    means: karakeep.search-bookmarks
    values: {query: rust async}
  - say: did I ever bookmark something about fermentation?
    means: karakeep.search-bookmarks
    values: {query: fermentation}
  - say: top 5 bookmarks matching "home lab"
    means: karakeep.search-bookmarks
    values: {query: home lab, limit: 5}
  - say: semantic search in karakeep for burnout at work
    means: karakeep.search-bookmarks
    values: {query: burnout at work, searchMode: semantic}
  - say: bookmark https://example.com/posts/sqlite-tips
    means: karakeep.create-bookmark
    values: {type: link, content: 'https://example.com/posts/sqlite-tips'}
  - say: save the link https://example.org/ramen to karakeep with the title Weeknight ramen
    means: karakeep.create-bookmark
    values: {type: link, content: 'https://example.org/ramen', title: Weeknight ramen}
  - say: make a text bookmark that says "ask Jo about the tent"
    means: karakeep.create-bookmark
    values: {type: text, content: ask Jo about the tent}
  - say: details of bookmark k3v9x2mq7a
    means: karakeep.get-bookmark
    values: {bookmarkId: k3v9x2mq7a}
  - say: I want to read the article text of bookmark p8d4wz61nc
    means: karakeep.get-bookmark-content
    values: {bookmarkId: p8d4wz61nc}
  - say: archive bookmark k3v9x2mq7a
    means: karakeep.update-bookmark
    values: {bookmarkId: k3v9x2mq7a, archived: true}
  - say: mark bookmark t5h2bb90re as favourite
    means: karakeep.update-bookmark
    values: {bookmarkId: t5h2bb90re, favourited: true}
  - say: rename bookmark p8d4wz61nc to "Postgres indexing guide"
    means: karakeep.update-bookmark
    values: {bookmarkId: p8d4wz61nc, title: Postgres indexing guide}
  - say: delte bookmark z7c1fy43ud
    means: karakeep.delete-bookmark
    values: {bookmarkId: z7c1fy43ud}
  - say: tag bookmark k3v9x2mq7a with cooking and japan
    means: karakeep.attach-tag-to-bookmark
    values: {bookmarkId: k3v9x2mq7a, tagsToAttach: [cooking, japan]}
  - say: take the tag unread off bookmark t5h2bb90re
    means: karakeep.detach-tag-from-bookmark
    values: {bookmarkId: t5h2bb90re, tagsToDetach: [unread]}
  - say: what bookmark lists do I have
    means: karakeep.get-lists
  - say: new list called Gift ideas with icon 🎁
    means: karakeep.create-list
    values: {name: Gift ideas, icon: 🎁}
  - say: put bookmark p8d4wz61nc in list m2n8qs55jk
    means: karakeep.add-bookmark-to-list
    values: {bookmarkId: p8d4wz61nc, listId: m2n8qs55jk}
  - say: bookmark z7c1fy43ud doesn't belong in list m2n8qs55jk, take it out
    means: karakeep.remove-bookmark-from-list
    values: {bookmarkId: z7c1fy43ud, listId: m2n8qs55jk}
  - say: what's saved in list w6g3ea27lo
    means: karakeep.get-list-bookmarks
    values: {listId: w6g3ea27lo}
  - say: make list w6g3ea27lo public
    means: karakeep.update-list
    values: {listId: w6g3ea27lo, public: true}
  - say: in which lists is the bookmark t5h2bb90re
    means: karakeep.get-bookmark-lists
    values: {bookmarkId: t5h2bb90re}
  - say: karakeep tags sorted by name
    means: karakeep.get-tags
    values: {sort: name}
  - say: rename tag r4j7uc18vb to machine-learning
    means: karakeep.update-tag
    values: {tagId: r4j7uc18vb, name: machine-learning}
  - say: my latest 20 highlights
    means: karakeep.list-highlights
    values: {limit: 20}
  - say: what did I highlight in bookmark p8d4wz61nc
    means: karakeep.get-bookmark-highlights
    values: {bookmarkId: p8d4wz61nc}
  - say: turn highlight h9s2ok74xi green
    means: karakeep.update-highlight
    values: {highlightId: h9s2ok74xi, color: green}
  - say: I don't need list m2n8qs55jk anymore, remove it
    means: karakeep.delete-list
    values: {listId: m2n8qs55jk}
  - say: import my bookmarks from Firefox
    means: null
  - say: invite my sister to my karakeep
    means: null
