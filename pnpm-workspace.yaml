packages:
  - apps/*
  - packages/*

# Their binaries come as optional packages, so no install script has to run.
ignoredBuiltDependencies:
  - es5-ext
  - esbuild
  - koffi
