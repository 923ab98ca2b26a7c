package io.addrmatch.index;

import io.addrmatch.Device;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.RegionProposer;
import io.addrmatch.spi.TextEncoder;
import java.io.Closeable;
import java.io.IOException;
import org.apache.lucene.util.IOUtils;

/** One generation's places and models, open. It owns them. */
public record OpenIndex(PlaceIndex places, TextEncoder encoder, RegionProposer regionModel) implements Closeable {

    public static OpenIndex open(IndexFiles files, Device device) throws IOException {
        ModelRuntime runtime = ModelRuntime.find();
        PlaceIndex places = null;
        TextEncoder encoder = null;
        try {
            places = new PlaceIndex(files);
            encoder = runtime.openEncoder(files.encoder(), device);
            return new OpenIndex(places, encoder, runtime.openRegionProposer(files.regionModel(), device));
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(places, encoder);
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(places, encoder, regionModel);
    }
}
