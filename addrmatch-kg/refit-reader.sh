#!/usr/bin/env bash
# Rebuilds the reader's generated word list, then fits its weights. Needs pip and Maven, and takes about ten minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
resources=addrmatch-core/src/main/resources/io/addrmatch/core
classes=addrmatch-core/src/main/resources:addrmatch-api/target/classes:addrmatch-core/target/classes
classes+=:addrmatch-kg/target/classes:addrmatch-kg/target/test-classes

pip download --quiet --no-deps --no-binary jieba --dest "$work" jieba==0.42.1
tar -xzf "$work"/jieba-*.tar.gz -C "$work" --strip-components=2 --wildcards '*/jieba/dict.txt'

mvn -B -q -Dquick -DskipTests -pl addrmatch-kg -am test-compile
java -cp "$classes" io.addrmatch.kg.corpus.WordListGenerator "$work/dict.txt" $resources/text/words.txt
java -cp "$classes" io.addrmatch.kg.corpus.ReaderFitting $resources/reading/weights.bin.gz 1000000
