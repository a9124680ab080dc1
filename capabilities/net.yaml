x-host: &host
  format: word
  required: true
  pattern: '^(?:\w+://)?(?P<name>[^/]+)'
  description: The host's name or address
x-dig: &dig
  when: {program: dig}
  hint: Install dig, which is in the package dnsutils, bind-utils or bind.
  as_tool: confirm

capabilities:
  net.ping:
    description: Ping a host to see whether it is reachable
    examples: ["ping {{host}}", "is {{host}} reachable", "latency to {{host}}", "{{host}} 能 ping 通吗"]
    effect: safe
    as_tool: confirm
    when: {program: ping}
    hint: Install ping, which is in the package iputils-ping or iputils.
    parameters:
      host: *host
      count: {type: integer, minimum: 1, default: 4, flag: -c, description: How many times}
      interval: {type: integer, format: duration, minimum: 1, flag: -i, description: The time between them}
    scripts:
      - ping {{count}} {{interval}} {{host.name}}

  net.dns:
    <<: *dig
    description: Look up a domain's DNS records
    examples: ["dns lookup of {{host}}", "dig {{host}}", "what does {{host}} resolve to", "查询 {{host}} 的 DNS"]
    effect: safe
    parameters:
      host: {<<: *host, description: The domain}
      record: {choices: [A, AAAA, MX, TXT, NS, CNAME, SOA, SRV, CAA], description: The type of record}
      server: {format: word, description: The name server to ask}
      detail: {flag: {short: +short, answer: +noall +answer, full: "", trace: +trace}, default: answer, description: How much to show}
    scripts:
      - dig @{{server}} {{host.name}} {{record}} {{detail}}

  net.reverse_dns:
    <<: *dig
    description: Look up the host name of an IP address
    examples: ["reverse dns of {{address}}", "dig -x {{address}}", "which host name belongs to {{address}}", "反查 {{address}} 的域名"]
    effect: safe
    parameters:
      address: {format: word, required: true, description: The IP address}
    scripts:
      - dig -x {{address}} +short

  net.trace:
    description: Trace the route that packets take to a host
    examples: ["trace the route to {{host}}", "traceroute {{host}}", "which hops lie between me and {{host}}", "追踪到 {{host}} 的路由"]
    effect: safe
    as_tool: confirm
    when: {program: [traceroute, tracepath]}
    hint: Install traceroute.
    parameters: {host: *host}
    scripts:
      - traceroute {{host.name}}
      - tracepath {{host.name}}

  net.whois:
    description: Show who registered a domain or an IP address, and when it expires
    examples: ["whois {{host}}", "who owns the domain {{host}}", "registrar of {{host}}", "查询 {{host}} 的注册信息"]
    effect: safe
    as_tool: confirm
    when: {program: whois}
    hint: Install whois.
    parameters: {host: {<<: *host, description: The domain or address}}
    scripts:
      - whois {{host.name}}

  net.port_open:
    description: Check whether a port on another host accepts connections
    examples: ["is port {{port}} open on {{host}}", "nc -zv {{host}} {{port}}", "can I reach {{host}} on port {{port}}", "{{host}} 的 {{port}} 端口通不通"]
    effect: safe
    as_tool: confirm
    when: {program: nc}
    hint: Install netcat.
    parameters:
      host: *host
      port: {type: integer, minimum: 1, maximum: 65535, required: true, description: The port}
    scripts:
      - nc -zv -w 5 {{host.name}} {{port}}

  net.certificate:
    description: Show a site's TLS certificate, with its issuer and when it expires
    examples: ["ssl certificate of {{host}}", "when does the certificate of {{host}} expire", "check tls on {{host}}", "{{host}} 的证书什么时候过期"]
    effect: safe
    as_tool: confirm
    when: {program: openssl}
    hint: Install OpenSSL.
    parameters:
      host: {<<: *host, pattern: '^(?:\w+://)?(?P<name>[^/:]+)(?::(?P<port>\d+))?'}
      port: {type: integer, minimum: 1, maximum: 65535, default: "{{host.port}}", description: "The port, if it isn't 443"}
    scripts:
      - pipe: ["true", "openssl s_client -connect {{host.name}}:{{port}} -servername {{host.name}}", &x509 openssl x509 -noout -subject -issuer -dates]
        when: {parameter: port}
      - pipe: ["true", "openssl s_client -connect {{host.name}}:443 -servername {{host.name}}", *x509]

  net.addresses:
    description: Show this machine's network interfaces and local IP addresses
    examples: [show my ip address, ifconfig, list the network interfaces, 查看本机 IP]
    effect: safe
    when: {program: [ip, ifconfig]}
    hint: Install iproute2.
    parameters:
      interface: {format: word, description: Only this interface}
      mac: {type: boolean, default: false, flag: {true: link, false: address}, description: Their hardware addresses}
    scripts:
      - ip -brief {{mac}} show {{interface}}
      - {run: "ifconfig {{interface}}", when: {parameter: {mac: ["true", "false"]}}}

  net.public_ip:
    description: Show the public IP address that the internet sees, by asking ifconfig.me
    examples: [what is my public ip, show my external ip address, which address does the internet see, 查看公网 IP]
    effect: safe
    as_tool: confirm
    when: {program: curl}
    hint: Install curl.
    scripts:
      - curl -fsS -w '\n' https://ifconfig.me

  net.routes:
    description: Show the routing table and the default gateway
    examples: [show the routing table, ip route, what is my default gateway, 查看路由表]
    effect: safe
    when: {program: [ip, netstat]}
    hint: Install iproute2.
    scripts: [ip route, netstat -rn]

  net.name_servers:
    description: Show which DNS servers this machine uses
    examples: [which dns server am I using, show my name servers, list the configured resolvers, 本机用的是哪个 DNS]
    effect: safe
    scripts:
      - {run: scutil --dns, when: {os: macos}}
      - {run: resolvectl dns, when: {command: grep -q 127.0.0.53 /etc/resolv.conf}}
      - grep ^nameserver /etc/resolv.conf

  net.connections:
    description: List this machine's established network connections
    examples: [show active network connections, who is this machine talking to, list established tcp connections, 查看当前网络连接]
    effect: safe
    as_tool: confirm
    when: {program: [ss, lsof]}
    hint: Install iproute2 or lsof.
    scripts: [ss -tnp state established, "lsof -nP -iTCP -sTCP:ESTABLISHED"]
