# en: This needs the address of kata's git repository, in a variable named KATA_REPOSITORY.
# en: Set it under Settings, Secrets and variables, Actions, for this repository or its organisation.
# es: Hace falta la dirección del repositorio git de kata, en una variable llamada KATA_REPOSITORY.
# es: Defínela en Settings, Secrets and variables, Actions, para este repositorio o su organización.
name: kata

on: [push, pull_request]

permissions:
  contents: read

jobs:
  TESTS
  kata:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      KATA_REPOSITORY: ${{ vars.KATA_REPOSITORY }}
    steps:
      - uses: actions/checkout@v4
      SETUP
      - name: Find kata
        id: kata
        run: |
          if [ -z "$KATA_REPOSITORY" ]; then
            echo "::error::Set the variable KATA_REPOSITORY to the address of kata's git repository."
            exit 1
          fi
          commit=$(git ls-remote "$KATA_REPOSITORY" HEAD)
          echo "commit=${commit:0:40}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: ~/.cargo/bin/kata
          key: kata-${{ steps.kata.outputs.commit }}
      - name: Build kata
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup update stable
          cargo +stable install --locked --git "$KATA_REPOSITORY" kata
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.cargo/bin/kata
          key: kata-${{ steps.kata.outputs.commit }}
      - name: Put the solution to the test
        run: |
          JUDGE
