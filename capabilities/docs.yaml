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
      - toc {{path}}
      - "{{path}} headings"
      - table of contents for {{path}}
      - list the headings in {{path}}
      - what sections does {{path}} have?
      - show the structure of the Markdown file {{path}}
      - grep '^#' {{path}}
      - markdown-toc {{path}}
      - print the heading hierarchy of {{path}}
      - section titles of {{path}}
      - how is the document {{path}} organized
      - give me the skeleton of the doc {{path}}
      - extract the Markdown headers from {{path}}
      - what chapters are in {{path}}
      - H1s and H2s in {{path}}
      - I need an outline of {{path}}
      - just the titles and subtitles from {{path}}
      - display the nested section headings of {{path}}
      - "{{path}} TOC"
      - show the contents list for the guide {{path}}
      - which topics are covered by the headings of {{path}}
      - bird's-eye view of the sections in {{path}}
      - pull the headlines out of {{path}}
      - document map of {{path}}
      - enumerate the sections and subsections of {{path}}
      - what's the layout of the write-up {{path}}
      - skim {{path}} by its headings
      - header tree of the Markdown doc {{path}}
      - for {{path}}, show headings only
      - give me a section index of {{path}}
      - what are the main parts of the article {{path}}
      - let me see the bones of the doc {{path}}
      - subheadings in {{path}}
      - md outline {{path}}
      - collapse {{path}} down to its headings
      - "{{path}}: what are the section names?"
      - show the heading levels used in {{path}}
      - rundown of the chapters in {{path}}
      - can you outline the readme at {{path}}
      - list every ATX heading of {{path}} in order
      - how is {{path}} divided into sections
      - I want the doc structure of {{path}} without the body text
      - top-level headers of {{path}}
      - chapter list for {{path}}
      - view the outline of the notes in {{path}}
      - get the section breakdown of {{path}}
      - what headers does the md file {{path}} contain
      - sketch the hierarchy of titles in {{path}}
      - "{{path}} outline view"
      - generate a table of contents for a Markdown file
      - list the headings of a document
      - what is the structure of the document {{path}}
      - "{{path}} 的大纲"
      - 列出 {{path}} 的所有标题
      - "{{path}} 有哪些章节"
      - 看看文档 {{path}} 的结构
      - 提取 {{path}} 的标题层级
      - 显示 {{path}} 的章节目录
      - "{{path}} 分成了哪几个小节"
      - 只看 {{path}} 的各级标题
      - 给我 {{path}} 这篇文章的提纲
      - 梳理一下 Markdown 文件 {{path}} 的框架
      - 列出 {{path}} 的标题
    tests:
      - {say: list the section headings in README.md, parameters: {path: README.md}}
      - {say: table of contents for README.md please, parameters: {path: README.md}}
      - {say: print README.md, match: false}

  docs.word_count:
    description: Count the words in a file
    effect: safe
    priority: medium
    parameters:
      path: {type: path, exists: file, extensions: [.md, .txt, .rst, .tex], required: true, description: The document}
    native: wc -w {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.text words -- {{path}}"
    examples:
      - wc -w {{path}}
      - wc {{path}}
      - wordcount {{path}}
      - word count of {{path}}
      - count the words in {{path}}
      - how many words are in {{path}}?
      - "{{path}} word count"
      - words in {{path}}
      - print the number of words in the file {{path}}
      - tally the words of {{path}}
      - how long is the essay {{path}} in words
      - how wordy is {{path}}
      - total words for {{path}}
      - I need the word total of the draft {{path}}
      - length of {{path}} measured in words
      - is {{path}} over the word limit? count it
      - what's the word tally on {{path}}
      - "{{path}}: how many words?"
      - compute the number of whitespace-delimited words in {{path}}
      - how many words have I written in {{path}}
      - give me a count of words for the article {{path}}
      - num words {{path}}
      - add up the words in {{path}}
      - check the word length of the blog post {{path}}
      - how many words long is {{path}}
      - wc --words {{path}}
      - cat {{path}} | wc -w
      - Measure-Object -Word on {{path}}
      - run a word counter over {{path}}
      - report how many words the document {{path}} contains
      - what does {{path}} come to in words
      - measure the prose length of {{path}}
      - how much writing is in {{path}}, word-wise
      - for {{path}}, get the word count
      - can you count up the words of the manuscript {{path}}
      - "{{path}} words total"
      - how many words does the readme {{path}} run to
      - did {{path}} reach a thousand words
      - tell me the quantity of words in {{path}}
      - word stats for {{path}}
      - size up {{path}} by word count
      - how lengthy is the text of {{path}} in words
      - calculate the wordage of {{path}}
      - I wonder how many words the chapter {{path}} has
      - show the amount of words inside {{path}}
      - "{{path}} is how many words"
      - count words {{path}}
      - what's my word count so far in {{path}}
      - roughly how many words make up {{path}}
      - number of words, {{path}}
      - count the words of a text file
      - print the word count of a file
      - show the number of words in a document
      - "{{path}} 有多少字"
      - 统计 {{path}} 的字数
      - 数一下 {{path}} 里有多少个单词
      - "{{path}} 字数"
      - 算算文档 {{path}} 的词数
      - "{{path}} 这篇文章写了多少字了"
      - 查看 {{path}} 的总字数
      - "{{path}} 的篇幅有多少词"
      - 帮我给 {{path}} 做个字数统计
      - 稿子 {{path}} 一共几个字
      - 数一下 {{path}} 的单词
    tests:
      - {say: tally the words of README.md, parameters: {path: README.md}}
      - {say: how many words long is README.md, parameters: {path: README.md}}
      - {say: search for the word banana, match: false}
