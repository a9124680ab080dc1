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
      - fetch {{url}}
      - curl {{url}}
      - get the text of the page {{url}}
      - 抓取 {{url}}

  web.download:
    description: Download a file, never overwriting
    effect: write
    priority: medium
    parameters:
      url: {type: url, required: true, description: The address of the file}
      destination: {type: path, description: "The name to save it as, or the folder to save it in"}
    undo: reported
    scripts:
      - "{{Python}} -EP -m router.tools.web download -- {{url}} {{destination}}"
    examples:
      - download {{url}}
      - wget {{url}}
      - save {{url}} as {{destination}}
      - 把 {{url}} 下载到 {{destination}}
