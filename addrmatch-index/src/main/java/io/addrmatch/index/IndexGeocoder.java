package io.addrmatch.index;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Query;
import io.addrmatch.core.parallel.Gate;
import io.addrmatch.core.parallel.OrderedWorkers;
import io.addrmatch.index.ranking.Rankers;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a {@link Pipeline} for any number of threads, and keeps its index open for as long as one is inside. */
final class IndexGeocoder implements Geocoder {
    private final Pipeline pipeline;
    private final OrderedWorkers workers;
    private final Gate gate;

    IndexGeocoder(OpenIndex index, Rankers rankers, GeocodeOptions options) throws IOException {
        this.pipeline = new Pipeline(index, rankers, options, Set.of());
        this.workers = new OrderedWorkers(options.threads());
        this.gate = new Gate("geocoder", index);
    }

    @Override
    public GeocodeResult geocode(Query query) {
        return run(List.of(query)).get(0);
    }

    @Override
    public Stream<GeocodeResult> geocodeAll(Stream<Query> queries) {
        return workers.map(queries, this::run);
    }

    private List<GeocodeResult> run(List<Query> queries) {
        return gate.pass(() -> pipeline.geocode(queries));
    }

    @Override
    public void close() {
        workers.close();
        gate.close();
    }
}
