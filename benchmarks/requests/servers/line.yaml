# The Messaging API of a LINE Official Account.
server:
  command: npx
  args: [-y, --ignore-scripts, '@line/line-bot-mcp-server@0.5.0']
  env: {CHANNEL_ACCESS_TOKEN: dummy}
reads: [line.get_*]
requests:
  - say: send "Your table is ready" to U4af4980629c1d7e2b35f08a6c9d1e7b0 on LINE
    means: line.push_text_message
    values: {userId: U4af4980629c1d7e2b35f08a6c9d1e7b0, message: {text: Your table is ready}}
  - say: message U91eeaf62d901b7c3a48e5f20d6b8c417 saying thanks for your order
    means: line.push_text_message
    values: {userId: U91eeaf62d901b7c3a48e5f20d6b8c417, message: {text: thanks for your order}}
  - say: 'push a LINE text: backup finished'
    means: line.push_text_message
    values: {message: {text: backup finished}}
  - say: please tell to user U0c7d35b8e2a94f16b0d8c3e57a21f9d4 "we found your umbrella"
    means: line.push_text_message
    values: {userId: U0c7d35b8e2a94f16b0d8c3e57a21f9d4, message: {text: we found your umbrella}}
  - say: dm U4af4980629c1d7e2b35f08a6c9d1e7b0 "See you at 7"
    means: line.push_text_message
    values: {userId: U4af4980629c1d7e2b35f08a6c9d1e7b0, message: {text: See you at 7}}
  - say: broadcast "We are closed on Monday"
    means: line.broadcast_text_message
    values: {message: {text: We are closed on Monday}}
  - say: tell all our LINE followers "20% off everything this weekend"
    means: line.broadcast_text_message
    values: {message: {text: 20% off everything this weekend}}
  - say: send everyone on LINE the message Happy New Year
    means: line.broadcast_text_message
    values: {message: {text: Happy New Year}}
  - say: 'announce to all friends of the account: the terrace is open again'
    means: line.broadcast_text_message
    values: {message: {text: the terrace is open again}}
  - say: who is LINE user U91eeaf62d901b7c3a48e5f20d6b8c417
    means: line.get_profile
    values: {userId: U91eeaf62d901b7c3a48e5f20d6b8c417}
  - say: profile U0c7d35b8e2a94f16b0d8c3e57a21f9d4
    means: line.get_profile
    values: {userId: U0c7d35b8e2a94f16b0d8c3e57a21f9d4}
  - say: what's the display name of U4af4980629c1d7e2b35f08a6c9d1e7b0?
    means: line.get_profile
    values: {userId: U4af4980629c1d7e2b35f08a6c9d1e7b0}
  - say: how many messages can we still send this month
    means: line.get_message_quota
  - say: line quota
    means: line.get_message_quota
  - say: are we close to the monthly message limit?
    means: line.get_message_quota
  - say: what rich menus do we have
    means: line.get_rich_menu_list
  - say: show me all the rich menues
    means: line.get_rich_menu_list
  - say: remove rich menu richmenu-88c05ef6921ae53f8b58a25f3a65faf7
    means: line.delete_rich_menu
    values: {richMenuId: richmenu-88c05ef6921ae53f8b58a25f3a65faf7}
  - say: richmenu-1d4b7e90c3a2486fb5e1d0c7a9f32b68 is the old summer menu, delete it
    means: line.delete_rich_menu
    values: {richMenuId: richmenu-1d4b7e90c3a2486fb5e1d0c7a9f32b68}
  - say: make richmenu-1d4b7e90c3a2486fb5e1d0c7a9f32b68 the default
    means: line.set_rich_menu_default
    values: {richMenuId: richmenu-1d4b7e90c3a2486fb5e1d0c7a9f32b68}
  - say: switch the default rich menu to richmenu-88c05ef6921ae53f8b58a25f3a65faf7
    means: line.set_rich_menu_default
    values: {richMenuId: richmenu-88c05ef6921ae53f8b58a25f3a65faf7}
  - say: use richmenu-88c05ef6921ae53f8b58a25f3a65faf7 as the standard menu for everybody
    means: line.set_rich_menu_default
    values: {richMenuId: richmenu-88c05ef6921ae53f8b58a25f3a65faf7}
  - say: unset the default rich menu
    means: line.cancel_rich_menu_default
  - say: I don't want any rich menu shown by default anymore
    means: line.cancel_rich_menu_default
  - say: who follows our LINE account
    means: line.get_follower_ids
  - say: first 50 follower ids
    means: line.get_follower_ids
    values: {limit: 50}
  - say: list the users that added us as a friend, max 200
    means: line.get_follower_ids
    values: {limit: 200}
  - say: get my line followers
    means: line.get_follower_ids
  - say: block the LINE user U0c7d35b8e2a94f16b0d8c3e57a21f9d4
    means: null
  - say: unsend the last broadcast
    means: null
