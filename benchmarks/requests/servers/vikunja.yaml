# Vikunja, a task manager with boards.
server:
  command: uvx
  args: [altiplano==2.0.1]
reads: [vikunja.get_*, vikunja.list_*, vikunja.search_*]
requests:
  - say: what projects do I have in vikunja
    means: vikunja.list_projects
  - say: all vikunja projects, archived ones too
    means: vikunja.list_projects
    values: {include_archived: true}
  - say: set up a new project named Kitchen remodel
    means: vikunja.create_project
    values: {title: Kitchen remodel}
  - say: archive project 14
    means: vikunja.update_project
    values: {project_id: 14, is_archived: true}
  - say: what's on the list for project 3
    means: vikunja.list_tasks
    values: {project_id: 3}
  - say: find my task about passport
    means: vikunja.search_tasks
    values: {query: passport}
  - say: show me task 271
    means: vikunja.get_task
    values: {task_id: 271}
  - say: add "call the plumber" to project 3
    means: vikunja.create_task
    values: {project_id: 3, title: call the plumber}
  - say: 'new task in project 8: Renew the domain, priority 4'
    means: vikunja.create_task
    values: {project_id: 8, title: Renew the domain, priority: 4}
  - say: task 271 is done
    means: vikunja.update_task
    values: {task_id: 271, done: true}
  - say: push the deadline of task 305 to 2027-03-15
    means: vikunja.update_task
    values: {task_id: 305, due_date: {matches: '2027-03-15(T.*)?'}}
  - say: rename task 88 to Order new tiles
    means: vikunja.update_task
    values: {task_id: 88, title: Order new tiles}
  - say: tick off tasks 12, 15 and 19
    means: vikunja.bulk_update_tasks
    values: {task_ids: [12, 15, 19], done: true}
  - say: get rid of task 402
    means: vikunja.delete_task
    values: {task_id: 402}
  - say: task 88 should be in project 5 instead
    means: vikunja.move_task
    values: {task_id: 88, project_id: 5}
  - say: clone task 150
    means: vikunja.duplicate_task
    values: {task_id: 150}
  - say: comment on task 305 that the quote came in
    means: vikunja.add_comment
    values: {task_id: 305, comment: the quote came in}
  - say: what did people say on task 305
    means: vikunja.list_comments
    values: {task_id: 305}
  - say: asign task 150 to user 7
    means: vikunja.add_assignee
    values: {task_id: 150, user_id: 7}
  - say: who's working on task 88
    means: vikunja.list_assignees
    values: {task_id: 88}
  - say: take user 4 off task 271
    means: vikunja.remove_assignee
    values: {task_id: 271, user_id: 4}
  - say: look up the vikunja user margit
    means: vikunja.search_users
    values: {query: margit}
  - say: make a label called errands with color ff8800
    means: vikunja.create_label
    values: {title: errands, hex_color: ff8800}
  - say: stick label 6 on task 402
    means: vikunja.add_label
    values: {task_id: 402, label_id: 6}
  - say: show the kanban board for project 8
    means: vikunja.list_board
    values: {project_id: 8}
  - say: I want a new column Review in the board of project 8
    means: vikunja.create_bucket
    values: {project_id: 8, title: Review}
  - say: drag task 150 into bucket 22
    means: vikunja.move_task_to_bucket
    values: {task_id: 150, bucket_id: 22}
  - say: link task 88 with task 305
    means: vikunja.add_relation
    values: {task_id: 88, other_task_id: 305}
  - say: attach a photo of the receipt to task 88
    means: null
  - say: start the time tracker on task 271
    means: null
