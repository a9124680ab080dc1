x-curl: &curl
  when: {program: curl}
  hint: Install curl.
  as_tool: confirm
# curl speaks other protocols too, in which an address alone can change something.
x-url: &url {type: url, required: true, pattern: '^[Hh][Tt][Tt][Pp][Ss]?://', description: The address}
x-request: &request
  url: *url
  headers: {type: "list[string]", format: text, pattern: '^[^@]', flag: -H, secret_if: {headers: "(?i)auth|key|token|cookie"}, description: "Headers to send, as Name: value"}
  token: {format: word, secret: true, flag: "-H 'Authorization: Bearer {{token}}'", description: A bearer token}
  login: {format: word, secret: true, flag: -u, description: "Basic authentication, as user:password"}
  insecure: &insecure {type: boolean, flag: -k, description: Accept any certificate}
  verbose: {type: boolean, flag: -v, description: Show the whole exchange}

capabilities:
  http.get:
    <<: *curl
    description: Send a GET request to an API with curl, with headers or credentials, and print the raw response
    examples: ["call the api at {{url}}", "curl -H {{headers}} {{url}}", "send a GET request to {{url}} with token {{token}}", "请求接口 {{url}}"]
    effect: safe
    parameters:
      <<: *request
      include: {type: boolean, flag: -i, description: Print the response's headers too}
    scripts:
      - curl -gsSL --fail-with-body {{include}} {{verbose}} {{insecure}} {{headers}} {{token}} {{login}} {{url}}

  http.send:
    <<: *curl
    description: Send a POST, PUT, PATCH or DELETE request with curl
    examples: ["send {{data}} to {{url}}", "curl -X {{method}} {{url}} -d {{data}}", "make a {{method}} request to {{url}}", "向 {{url}} 发送 {{data}}"]
    parameters:
      <<: *request
      method: {choices: [POST, PUT, PATCH, DELETE], default: POST, description: The method}
      data: {format: text, description: "The body, as JSON or a form"}
      file: {type: path, exists: file, description: A file that holds the body}
      upload: {type: path, exists: file, flag: "-F 'file=@\"{{upload}}\"'", description: A file to upload as a form}
    scripts:
      - run: "curl -gsS --fail-with-body -X {{method}} -H 'Content-Type: application/json' -d {{data}} {{verbose}} {{insecure}} {{headers}} {{token}} {{login}} {{url}}"
        when: {parameter: {data: ["{*", "[[]*"]}}
      - run: curl -gsS --fail-with-body -X {{method}} --data-raw {{data}} {{verbose}} {{insecure}} {{headers}} {{token}} {{login}} {{url}}
        when: {parameter: data}
      - run: "curl -gsS --fail-with-body -X {{method}} -H 'Content-Type: application/json' --data-binary @{{file}} {{verbose}} {{insecure}} {{headers}} {{token}} {{login}} {{url}}"
        when: {parameter: {file: "*.json"}}
      - run: curl -gsS --fail-with-body -X {{method}} --data-binary @{{file}} {{verbose}} {{insecure}} {{headers}} {{token}} {{login}} {{url}}
        when: {parameter: file}
      - curl -gsS --fail-with-body -X {{method}} {{upload}} {{verbose}} {{insecure}} {{headers}} {{token}} {{login}} {{url}}

  http.headers:
    <<: *curl
    description: Show a URL's HTTP response headers, and where it redirects
    examples: ["show the headers of {{url}}", "curl -I {{url}}", "where does {{url}} redirect to", "查看 {{url}} 的响应头"]
    effect: safe
    parameters: {url: *url, insecure: *insecure}
    scripts:
      - curl -gsSL -I {{insecure}} {{url}}

  http.status:
    <<: *curl
    description: Show whether a URL responds, with its HTTP status code and response time
    examples: ["status code of {{url}}", "is the site {{url}} up", "how fast does {{url}} respond", "{{url}} 能访问吗"]
    effect: safe
    parameters: {url: *url, insecure: *insecure}
    scripts:
      - curl -gsS -o /dev/null -w '%{http_code} in %{time_total} s\n' {{insecure}} {{url}}
