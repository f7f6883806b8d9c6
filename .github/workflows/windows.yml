name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: windows-latest
    timeout-minutes: 90
    env:
      CADBRIDGE_REQUIRE_ADAPTERS: "1"
      CADBRIDGE_TEST_SHARE: \\localhost\cad
      # The tests may write a machine policy, since the runner is thrown away.
      CADBRIDGE_TEST_POLICY: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: v2.9.x
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x

      - name: Share a folder with this machine
        run: |
          $folder = New-Item -ItemType Directory "$env:RUNNER_TEMP\cad"
          New-SmbShare -Name cad -Path $folder.FullName -FullAccess (whoami)

      - name: Test the package
        run: deno task test windows

      - name: Run the usual checks against the vendors' packages
        if: ${{ !cancelled() }}
        run: deno task test
