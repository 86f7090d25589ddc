version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - lll
    - misspell
    - nilerr
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprintln
    lll:
      line-length: 140
      tab-width: 4
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^rand\.(Int|IntN|Int32|Int32N|Int64|Int64N|Uint|UintN|Uint32|Uint32N|Uint64|Uint64N|N|Float32|Float64|NormFloat64|ExpFloat64|Perm|Shuffle)$
          pkg: ^math/rand/v2$
          msg: use dice from a seed, not global randomness
    # Imports point one way: cmd → game → scene → assets → engine, and game → ai → engine.
    depguard:
      rules:
        engine:
          files: ["${config-path}/engine/**"]
          deny:
            - {pkg: stiny/cmd, desc: imports point one way}
            - {pkg: stiny/game, desc: imports point one way}
            - {pkg: stiny/scene, desc: imports point one way}
            - {pkg: stiny/assets, desc: imports point one way}
            - {pkg: stiny/ai, desc: imports point one way}
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game and cmd use the window}
        ai:
          files: ["${config-path}/ai/**"]
          deny:
            - {pkg: stiny/cmd, desc: imports point one way}
            - {pkg: stiny/game, desc: imports point one way}
            - {pkg: stiny/scene, desc: imports point one way}
            - {pkg: stiny/assets, desc: imports point one way}
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game and cmd use the window}
        assets:
          files: ["${config-path}/assets/**"]
          deny:
            - {pkg: stiny/cmd, desc: imports point one way}
            - {pkg: stiny/game, desc: imports point one way}
            - {pkg: stiny/scene, desc: imports point one way}
            - {pkg: stiny/ai, desc: imports point one way}
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game and cmd use the window}
        scene:
          files: ["${config-path}/scene/**"]
          deny:
            - {pkg: stiny/engine/games, desc: the scene knows no rules}
            - {pkg: stiny/cmd, desc: imports point one way}
            - {pkg: stiny/game, desc: imports point one way}
            - {pkg: stiny/ai, desc: imports point one way}
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game and cmd use the window}
        game:
          files: ["${config-path}/game/**"]
          deny:
            - {pkg: stiny/cmd, desc: imports point one way}
        product:
          files: ["!$test", "!${config-path}/tools/**", "!${config-path}/**/*test/*.go"]
          deny:
            - {pkg: stiny/tools, desc: tools are for developers and tests}
            - {pkg: stiny/engine/gametest, desc: it is for tests}
            - {pkg: stiny/ai/agent/agenttest, desc: it is for tests}
            - {pkg: stiny/ai/chances/chancestest, desc: it is for tests}
            - {pkg: stiny/engine/shadows/shadowstest, desc: it is for tests}
            - {pkg: stiny/engine/castle/castletest, desc: it is for tests}
        # A game's packages are imported only by its own folders, the three lists, tests and tools.
        shadows:
          files:
            - "!$test"
            - "!${config-path}/tools/**"
            - "!${config-path}/*/shadows/**"
            - "!${config-path}/*/games/games.go"
          deny:
            - {pkg: stiny/engine/shadows, desc: ask the game's descriptor}
            - {pkg: stiny/ai/shadows, desc: ask the game's descriptor}
            - {pkg: stiny/game/shadows, desc: ask the game's descriptor}
        castle:
          files:
            - "!$test"
            - "!${config-path}/tools/**"
            - "!${config-path}/*/castle/**"
            - "!${config-path}/*/games/games.go"
          deny:
            - {pkg: stiny/engine/castle, desc: ask the game's descriptor}
            - {pkg: stiny/ai/castle, desc: ask the game's descriptor}
            - {pkg: stiny/game/castle, desc: ask the game's descriptor}
        tag:
          files:
            - "!$test"
            - "!${config-path}/tools/**"
            - "!${config-path}/*/tag/**"
          deny:
            - {pkg: stiny/engine/tag, desc: it exists only in tests}
            - {pkg: stiny/ai/tag, desc: it exists only in tests}
            - {pkg: stiny/game/tag, desc: it exists only in tests}
        rules:
          files:
            - "!$test"
            - "${config-path}/engine/*/*.go"
            - "!${config-path}/engine/{atomicfile,harmless,match,record,gametest}/*.go"
          deny:
            - {pkg: os, desc: "rules use no clock, file, network or randomness of their own"}
            - {pkg: io, desc: "rules use no clock, file, network or randomness of their own"}
            - {pkg: time, desc: "rules use no clock, file, network or randomness of their own"}
            - {pkg: net, desc: "rules use no clock, file, network or randomness of their own"}
            - {pkg: crypto/rand, desc: "rules use no clock, file, network or randomness of their own"}
            - {pkg: math/rand, desc: "rules use no clock, file, network or randomness of their own"}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
