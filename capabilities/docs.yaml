capabilities:
  docs.outline:
    description: Show the headings of a Markdown file
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: file, extensions: [.md, .markdown, .mdx], required: true, description: The document}
    native: grep '^#' {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.text outline -- {{path}}"
    examples:
      - outline {{path}}
      - list the headings in {{path}}
      - table of contents for {{path}}
      - "{{path}} 的大纲"

  docs.word_count:
    description: Count the words or characters in a file
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: true, extensions: [.md, .txt, .rst, .tex], required: true, description: The document}
      characters: {type: boolean, description: Count characters}
    native: wc -w {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.text words --characters={{characters}} -- {{path}}"
    examples:
      - count the words in {{path}}
      - wc -w {{path}}
      - "{{path}} word count"
      - "{{path}} 有多少字"
