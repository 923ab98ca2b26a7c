package io.addrmatch.examples;

import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Place;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.train.IndexBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Builds an index from a table of places, and geocodes a text against it. The arguments are the table and a folder. */
public final class BuildAndGeocode {
    private BuildAndGeocode() {}

    public static void main(String[] args) throws IOException {
        Path index = Path.of(args[1]);
        List<Place> places =
                PlaceFile.read(TableFile.of(Path.of(args[0]))).table().requireNoBadRows();
        new IndexBuilder().build(places.stream(), index);

        try (Geocoder geocoder = Geocoder.open(index)) {
            GeocodeResult result = geocoder.geocode("青澜大道2段52号听蓝花园二期3栋502");
            System.out.println(
                    result.status() + " " + result.best().orElseThrow().place().name());
        }
    }
}
