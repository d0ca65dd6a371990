# Runs every check and test, then publishes build/dist to GitHub Pages.
# In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tickscope
          key: tools-${{ runner.os }}-${{ hashFiles('emsdk.env') }}
      # ./dev installs these only as root. Ubuntu has Chromium and Firefox only as snaps, so the browsers are the
      # runner's own Chrome and Firefox.
      - name: Install what the browser tests need
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb libgl1-mesa-dri libegl1 libgl1
          chromium=$(command -v google-chrome)
          firefox=$(command -v firefox)
          printf 'CHROMIUM=%s\nFIREFOX=%s\n' "$chromium" "$firefox" >>"$GITHUB_ENV"
      - name: Check and test
        run: .ci/run
      - name: Build the site and the package
        run: |
          ./dev build package
          cp build/tickscope.tgz build/dist/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
