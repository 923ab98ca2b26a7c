package io.addrmatch.index;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.spi.GeocoderProvider;
import java.io.IOException;
import java.nio.file.Path;

/** Opens the folders that the index builder writes. */
public final class IndexGeocoderProvider implements GeocoderProvider {

    @Override
    public Geocoder open(Path index, GeocodeOptions options) throws IOException {
        return StoredFolder.open(index, IndexFiles.KIND, IndexFiles.FORMAT, (generation, manifest) -> {
            IndexFiles files = new IndexFiles(generation);
            Rankers rankers = Rankers.read(files);
            return new IndexGeocoder(OpenIndex.open(files), rankers, options);
        });
    }
}
