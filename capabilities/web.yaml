capabilities:
  web.fetch:
    description: Fetch a web page and print it as text
    effect: safe
    priority: medium
    parameters:
      url: {type: url, required: true, description: The address of the page}
    native: curl -L {{url}}
    mcp_tools:
      # If you have a server by this name. It refuses local addresses, and reports a cut page as a success.
      - server: fetch
        tool: fetch
        priority: high
        arguments: {url: "{{url}}", max_length: 999999}
        unless: ^Error executing tool|<error>|\ufffd
    scripts:
      - "{{Python}} -EP -m router.tools.web fetch -- {{url}}"
    examples:
      - curl {{url}}
      - fetch {{url}}
      - GET {{url}}
      - curl -sL {{url}}
      - wget -qO- {{url}}
      - lynx -dump {{url}}
      - w3m -dump {{url}}
      - http GET {{url}}
      - scrape {{url}}
      - "{{url}} as text"
      - grab the text of {{url}}
      - retrieve the contents of {{url}}
      - dump {{url}} to the terminal
      - print the web page at {{url}} as plain text
      - what does {{url}} say?
      - pull down the text from {{url}}
      - download {{url}} as readable text
      - get me the article at {{url}} without a browser
      - extract the text from the site {{url}}
      - transfer a page from {{url}} to standard output
      - make an HTTP request to {{url}}
      - hit {{url}} and show the response
      - what does the endpoint {{url}} return
      - I need the content of {{url}} in my shell
      - strip the HTML from {{url}}
      - text-only version of {{url}}
      - slurp {{url}}
      - read {{url}} right here in the terminal
      - show the response body of {{url}}
      - request {{url}}
      - Invoke-WebRequest {{url}}
      - output the words on {{url}}
      - "{{url}}, just the text please"
      - no browser, just fetch what's at {{url}}
      - plaintext of the blog post {{url}}
      - bring back the page content from {{url}}
      - obtain the document served at {{url}}
      - cat the URL {{url}}
      - html2text {{url}}
      - snag the copy from {{url}}
      - can you curl {{url}} for me
      - let me read the online docs at {{url}} in the console
      - what's written at the link {{url}}
      - pipe {{url}} to stdout
      - render {{url}} as text
      - do a GET on {{url}}
      - send a request to {{url}} and print what comes back
      - webfetch {{url}}
      - I want the body text of the webpage {{url}}
      - give me a text dump of {{url}}
      - fetch a web page
      - make a GET request and print the response
      - get the text of a web page
      - read {{url}}
      - 抓取 {{url}}
      - 获取 {{url}} 的网页内容
      - 把 {{url}} 的正文拉下来
      - 以纯文本显示 {{url}}
      - 请求一下 {{url}} 看返回什么
      - 不用浏览器，直接取 {{url}} 的文字
      - 爬一下 {{url}} 这个页面
      - 在终端里输出 {{url}} 的内容
      - "{{url}} 这个链接里写了什么"
      - 提取网址 {{url}} 的文本
      - 抓取 {{url}} 的内容
      - 获取网页 {{url}} 的文字
      - 请求一下 {{url}}
    tests:
      - {say: 'print the text of https://example.org/faq', parameters: {url: "https://example.org/faq"}}
      - {say: 'fetch the page https://example.org/a as text', parameters: {url: "https://example.org/a"}}
      - {say: fetch from origin, match: false}

  web.download:
    description: Download a file, never overwriting
    effect: write
    priority: medium
    parameters:
      url: {type: url, required: true, description: The address of the file}
      destination: {type: path, description: "The name to save it as, or the folder to save it in"}
    scripts:
      - "{{Python}} -EP -m router.tools.web download -- {{url}} {{destination}}"
    examples:
      - download {{url}}
      - wget {{url}}
      - curl -O {{url}}
      - download {{url}} to {{destination}}
      - save {{url}} as {{destination}}
      - download the file at {{url}}
      - save the file from {{url}} to disk
      - grab {{url}} and store it in {{destination}}
      - keep a local copy of {{url}}
      - download a file from the internet
      - curl -o {{destination}} {{url}}
      - download the contents of a URL to a file
      - save a remote file under its own name
      - download {{url}} into {{destination}}
      - fetch {{url}} and save it
      - 下载 {{url}}
      - 把 {{url}} 下载到 {{destination}}
      - 把 {{url}} 这个文件保存到本地
    tests:
      - {say: 'download https://example.org/a.zip please', parameters: {url: "https://example.org/a.zip"}}
      - {say: 'save https://example.org/a.pdf as paper.pdf', parameters: {url: "https://example.org/a.pdf", destination: paper.pdf}}
      - {say: 'clone https://example.org/a.git', match: false}
