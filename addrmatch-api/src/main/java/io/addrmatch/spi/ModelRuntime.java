package io.addrmatch.spi;

import io.addrmatch.Device;
import java.io.IOException;
import java.nio.file.Path;

/** Loads model files. The caller closes what it is given. */
public interface ModelRuntime {
    static ModelRuntime find() {
        return Services.find(ModelRuntime.class, "addrmatch-onnx");
    }

    TextEncoder openEncoder(Path model, Device device) throws IOException;

    RegionProposer openRegionProposer(Path model, Device device) throws IOException;
}
