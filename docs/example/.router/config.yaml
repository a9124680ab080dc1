variables:
  package: greeter
  archives: "@project://dist"
  stem: "{{archives}}/{{package}}"
  commit: {run: git rev-parse --short HEAD}
