# The hooks go through make, so they use the versions in constraints.txt, as CI does.
repos:
  - repo: local
    hooks:
      - id: format
        name: make format
        entry: make format
        language: system
        types_or: [python, toml]
        pass_filenames: false
      - id: lint
        name: make lint
        entry: make lint
        language: system
        types_or: [python, toml]
        pass_filenames: false
