package io.addrmatch.train.ranking;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.addrmatch.Place;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.QueryMaker;
import io.addrmatch.train.noise.RandomSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Invents the table and the labelled queries that the picture of a report is made from. The arguments are the reader's corpus and a folder. */
public final class ReportExample {
    private static final int PLACES = 20_000;
    private static final int QUERIES = 3000;

    /** The share of the places that the table lacks, though some queries mean them. */
    private static final double UNLISTED = 0.1;

    private ReportExample() {}

    public static void main(String[] args) throws IOException {
        RandomSource random = new RandomSource(2);
        List<Place> places = Towns.invent(Towns.lists(Path.of(args[0])), "map", PLACES, random);
        AnalysedTable analysed = new AnalysedTable(places, city -> Set.of());
        QueryMaker maker = new QueryMaker(analysed);
        try (CsvWriter table = CsvWriter.builder().build(Path.of(args[1], "places.csv"));
                CsvWriter queries = CsvWriter.builder().build(Path.of(args[1], "queries.csv"))) {
            table.writeRecord("id", "name", "address", "district", "lng", "lat");
            queries.writeRecord("query", "id");
            for (int i = 0; i < places.size(); i++) {
                Place place = analysed.places().get(i);
                boolean listed = !random.chance(UNLISTED);
                if (listed) {
                    table.writeRecord(
                            place.id(),
                            place.name(),
                            place.address(),
                            place.district(),
                            String.valueOf(place.location().lng()),
                            String.valueOf(place.location().lat()));
                }
                if (random.chance((double) QUERIES / PLACES)) {
                    queries.writeRecord(maker.queryFor(i, random), listed ? place.id() : "");
                }
            }
        }
    }
}
