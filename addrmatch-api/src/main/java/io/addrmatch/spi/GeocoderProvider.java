package io.addrmatch.spi;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import java.io.IOException;
import java.nio.file.Path;

/** Opens index folders for {@link Geocoder#open}. */
public interface GeocoderProvider {

    static GeocoderProvider find() {
        return Services.find(GeocoderProvider.class, "addrmatch-index");
    }

    Geocoder open(Path index, GeocodeOptions options) throws IOException;

    IndexProbe probe(Path index, GeocodeOptions options) throws IOException;
}
