package io.addrmatch.train.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.text.WordFiles;

/**
 * The bundled networks from which a table's own are fitted. They have learnt from invented tables of many kinds, so a table with few
 * rows, or few of some kind, is still judged well.
 */
enum Prior {
    RANKER("prior-ranker.json"),
    LOCATOR("prior-locator.json");

    final String resource;

    Prior(String resource) {
        this.resource = resource;
    }

    Ranker read() {
        return Ranker.fromJson(new String(WordFiles.bytes(Prior.class, resource), UTF_8));
    }
}
