#!/usr/bin/env bash
# Fits the priors of the rankers and the locator again. Run it after a change to their features or to the generated queries.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mvn -B -q -Dquick -DskipTests -pl addrmatch-cli -am package
java -cp "addrmatch-train/target/test-classes:addrmatch-cli/target/lib/*" io.addrmatch.train.ranking.PriorFitting \
  addrmatch-kg/src/test/resources/corpus "$work" addrmatch-train/src/main/resources/io/addrmatch/train/ranking
