# Encoding, hashing and making up short texts.
capabilities:
  text.encode:
    description: Encode text or a file as base64, hex or a URL part, or print it in another case
    effect: safe
    priority: medium
    parameters:
      scheme: {choices: [base64, url, hex, html, rot13, upper, lower], required: true, description: The encoding}
      text: &text {format: text, private: true, description: The text}
      path: &file {type: path, exists: file, description: Or this file}
    scripts:
      - {run: "base64 -i {{path}}", when: {parameter: {scheme: base64, path: "*"}}}
      - "{{Python}} -EP -m router.tools.codes encode --scheme={{scheme}} --text={{text}} -- {{path}}"
    examples:
      - "{{scheme}} encode {{text}}"
      - encode {{text}} as {{scheme}}
      - print the file {{path}} in {{scheme}}
      - 把 {{text}} 做 {{scheme}} 编码

  text.decode:
    description: Decode base64, hex, URL encoding or a JWT
    effect: safe
    priority: medium
    parameters:
      scheme: {choices: [base64, url, hex, html, jwt], description: The encoding}
      text: *text
      path: *file
    scripts:
      - "{{Python}} -EP -m router.tools.codes decode --scheme={{scheme}} --text={{text}} -- {{path}}"
    examples:
      - decode {{text}}
      - "{{scheme}} decode {{text}}"
      - decode the {{scheme}} in the file {{path}}
      - 解码 {{text}}

  text.hash:
    description: Print the hash of a string
    effect: safe
    priority: medium
    parameters:
      text: {format: text, required: true, private: true, description: The string to hash}
      algorithm:
        choices: {sha256: [sha-256, sha256sum], sha512: [sha-512, sha512sum], sha1: [sha-1, sha1sum], md5: [md5sum]}
        default: sha256
        description: The hash function
    scripts:
      - {pipe: ["printf -- %s {{text}}", "openssl dgst -r -{{algorithm}}", "cut -d ' ' -f 1"], when: {os: macos}}
      - pipe: ["printf -- %s {{text}}", "{{algorithm}}sum"]
    examples:
      - hash the string {{text}}
      - "{{algorithm}} of the text {{text}}"
      - what is the {{algorithm}} hash of the word {{text}}
      - 计算字符串 {{text}} 的 {{algorithm}}

  random.uuid:
    description: Generate a UUID
    effect: safe
    priority: medium
    parameters:
      count: &count {type: integer, minimum: 1, maximum: 100000, description: How many}
    native: uuidgen
    scripts:
      - "{{Python}} -EP -m router.tools.codes uuid --count={{count}}"
    examples:
      - generate a uuid
      - give me {{count}} uuids
      - new guid
      - 生成一个 uuid

  random.string:
    description: Generate a random password, token or string
    effect: safe
    priority: medium
    parameters:
      length: {type: integer, minimum: 1, maximum: 100000, description: How many characters}
      bytes: {type: integer, minimum: 1, maximum: 100000, description: Or how many random bytes}
      alphabet: {choices: [alphanumeric, hex, base64, digits, letters, symbols], description: What it is made of}
      count: *count
    scripts:
      - >-
        {{Python}} -EP -m router.tools.codes token --length={{length}} --size={{bytes}} --alphabet={{alphabet}}
        --count={{count}}
    examples:
      - generate a password
      - random string of {{length}} characters
      - make a secret token of {{bytes}} bytes
      - 生成一个 {{length}} 位的随机密码

  random.number:
    description: Pick a random whole number
    effect: safe
    priority: medium
    parameters:
      minimum: {type: integer, default: 1, description: The lowest}
      maximum: {type: integer, default: 100, description: The highest}
      count: *count
    native: shuf -i {{minimum}}-{{maximum}} -n 1
    scripts:
      - "{{Python}} -EP -m router.tools.codes number --low={{minimum}} --high={{maximum}} --count={{count}}"
    examples:
      - pick a random number
      - random number between {{minimum}} and {{maximum}}
      - "{{count}} random integers up to {{maximum}}"
      - 生成 {{minimum}} 到 {{maximum}} 之间的随机数
