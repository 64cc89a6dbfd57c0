version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - misspell
    - unconvert
    - unparam
  settings:
    misspell:
      ignore-rules: [metres]
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard:
      rules:
        a-mind-never-reads-the-world:
          files: ["**/mind/**", "**/internal/behavior/**", "!$test"]
          list-mode: strict
          allow: [$gostd, picket/geo, picket/trace, picket/mind, picket/internal/param, picket/internal/suggest, picket/internal/words, golang.org/x/text, picket/internal/behavior]
        the-step-has-no-clock-or-hidden-dice:
          files: ["**/mind/**", "**/internal/behavior/**", "**/internal/sim/**", "**/internal/body/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: time, desc: use the simulation's clock}
            - {pkg: math/rand, desc: use mind.Dice}
            - {pkg: os, desc: a step does no input or output}
        terrain-knows-no-people:
          files: ["**/internal/terrain/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: picket/internal/sim, desc: imports point down}
            - {pkg: picket/internal/behavior, desc: imports point down}
            - {pkg: picket/internal/record, desc: imports point down}
formatters:
  enable: [gofmt]
