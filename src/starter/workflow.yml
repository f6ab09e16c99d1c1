ABOUT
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
      - name: FIND_STEP
        id: kata
        run: |
          if [ -z "$KATA_REPOSITORY" ]; then
            echo "::error::NO_ADDRESS"
            exit 1
          fi
          commit=$(git ls-remote "$KATA_REPOSITORY" HEAD)
          echo "commit=${commit:0:40}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: ~/.cargo/bin/kata
          key: kata-${{ steps.kata.outputs.commit }}
      - name: BUILD_STEP
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup update stable
          cargo +stable install --locked --git "$KATA_REPOSITORY" kata
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.cargo/bin/kata
          key: kata-${{ steps.kata.outputs.commit }}
      - name: JUDGE_STEP
        run: |
          JUDGE
