# Builds an archive on each platform, and tries it there. release.yml calls this.
name: Archives

on: workflow_call

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a glibc as new as the one that it was linked with, and these images have 2.28.
          - { runner: ubuntu-24.04, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { runner: ubuntu-24.04-arm, container: quay.io/pypa/manylinux_2_28_aarch64 }
          - { runner: macos-15 }
          - { runner: macos-15-intel }
          - { runner: windows-2025 }
    name: ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      # The binary embeds text files, which must have the same line ends on every platform.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

      - name: Install rustup
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable

      - run: release/build

      - name: Unpack the archive elsewhere, and run it
        run: |
          archives=$PWD/target/archives
          cd "$(mktemp -d)"
          if [[ $RUNNER_OS == Windows ]]; then unzip -q "$archives"/*.zip; else tar -xzf "$archives"/*.tar.gz; fi
          cd kata-*
          ./kata scripts/tour.kata

      - uses: actions/upload-artifact@v5
        with:
          name: asset-${{ matrix.runner }}
          path: target/archives/*
          if-no-files-found: error
