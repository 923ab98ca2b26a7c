package io.addrmatch.batch.evaluation;

import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.spi.IndexProbe;
import io.addrmatch.spi.IndexProbe.Retrieval;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables 2 to 5 of the region-proposal study: what the encoder retrieves by itself, and what the region adds. */
final class RetrievalMetrics {
    /** The deepest rank that a table looks at. */
    static final int DEPTH = 20;

    private static final List<Integer> BUFFERS = List.of(0, 100, 500, 1000, 1200);

    /** A query, where its place is, and what the models made of it. */
    record Probed(PlaceCase known, Location truth, Retrieval retrieval) {}

    private final List<Table> tables;
    private final Chart bufferCurve;

    RetrievalMetrics(List<Probed> queries, IndexProbe probe) {
        List<Chart.Point> rates = BUFFERS.stream()
                .map(metres -> new Chart.Point(
                        metres,
                        Table.share(
                                queries,
                                query -> probe.metresTo(query.retrieval().cell(), query.truth()) <= metres),
                        ""))
                .toList();
        bufferCurve = new Chart(
                "Buffer",
                "The share of right places in the likeliest cell or its buffer.",
                "Buffer (m)",
                "Effective retrieval rate (%)",
                rates,
                false);
        List<String> cellRecall = Stream.of(1, 5, 10, DEPTH)
                .map(k -> Table.percent(
                        queries,
                        query -> query.retrieval().anywhere().stream()
                                .limit(k)
                                .anyMatch(place -> probe.cell(place.location()) == probe.cell(query.truth()))))
                .toList();
        tables = List.of(
                new Table(
                        "Retrieval by vectors alone",
                        "With the region, only the likeliest cell and its buffer are searched.",
                        List.of(
                                "Region",
                                "Recall@1",
                                "Recall@5",
                                "Recall@10",
                                "MRR@5",
                                "MRR@10",
                                "Accuracy@0.5 km",
                                "Accuracy@1 km",
                                "Accuracy@1.5 km",
                                "Accuracy@2 km"),
                        List.of(
                                row("without", queries, Retrieval::anywhere),
                                row("with", queries, Retrieval::inRegion))),
                new Table(
                        "Cell recall",
                        "Without the region: one of the first places is in the right place's cell.",
                        List.of("Recall@1", "Recall@5", "Recall@10", "Recall@20"),
                        List.of(cellRecall)),
                new Table(
                        "Effective retrieval rate",
                        bufferCurve.note(),
                        BUFFERS.stream().map(metres -> metres + " m").toList(),
                        List.of(rates.stream()
                                .map(rate -> Table.number(rate.y()))
                                .toList())));
    }

    List<Table> tables() {
        return tables;
    }

    Chart bufferCurve() {
        return bufferCurve;
    }

    private static List<String> row(String name, List<Probed> queries, Function<Retrieval, List<Place>> found) {
        List<Integer> ranks = queries.stream()
                .map(query -> rank(query.known(), found.apply(query.retrieval())))
                .toList();
        List<String> cells = new ArrayList<>(List.of(name));
        Stream.of(1, 5, 10).forEach(k -> cells.add(Table.percent(ranks, rank -> rank <= k)));
        Stream.of(5, 10)
                .forEach(k -> cells.add(Table.number(100
                        * ranks.stream()
                                .mapToDouble(rank -> rank <= k ? 1.0 / rank : 0)
                                .average()
                                .orElseThrow())));
        Stream.of(500, 1000, 1500, 2000)
                .forEach(metres -> cells.add(Table.percent(
                        queries,
                        query -> found.apply(query.retrieval()).stream()
                                .limit(1)
                                .anyMatch(first -> first.location().metresTo(query.truth()) <= metres))));
        return cells;
    }

    private static int rank(PlaceCase known, List<Place> places) {
        return IntStream.rangeClosed(1, places.size())
                .filter(rank -> known.isAnsweredBy(places.get(rank - 1)))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }
}
