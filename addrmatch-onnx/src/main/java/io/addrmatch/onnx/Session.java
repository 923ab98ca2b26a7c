package io.addrmatch.onnx;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import io.addrmatch.Device;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One model file in ONNX Runtime, on the device that was chosen for it. Thread-safe. */
final class Session implements Closeable {
    /** Each choice that {@link Device#AUTO} has made is logged once. */
    private static final Set<String> ANNOUNCED = ConcurrentHashMap.newKeySet();

    private static final String REMEDY =
            "It needs an NVIDIA GPU with CUDA 12 and cuDNN 9 on the library path, a model that is not quantised,"
                    + " and ONNX Runtime's GPU build (addrmatch-onnx-cuda in Maven; see docs/models.md). Or choose the device cpu.";

    final OrtEnvironment environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);

    private final OrtSession session;
    private final Map<String, String> metadata;
    private boolean onGpu;

    /** Loads a model. One that has no settings is a compact one. */
    Session(Path file, Device device, @Nullable TransformerSettings settings) throws IOException {
        try {
            environment.setTelemetry(false);
            session = open(file, device, settings);
            metadata = session.getMetadata().getCustomMetadata();
        } catch (OrtException e) {
            throw new IOException(file + ": ONNX Runtime cannot load it: " + e.getMessage(), e);
        }
    }

    boolean isOnGpu() {
        return onGpu;
    }

    boolean takes(String input) {
        return session.getInputNames().contains(input);
    }

    String metadata(String key) {
        return requireNonNull(metadata.get(key), key);
    }

    /** Runs the model, closes its inputs, and returns the first output row after row. */
    float[] run(Map<String, OnnxTensor> inputs) throws OrtException {
        try (OrtSession.Result result = session.run(inputs)) {
            return ((OnnxTensor) result.get(0)).getFloatBuffer().array();
        } finally {
            inputs.values().forEach(OnnxTensor::close);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IOException("ONNX Runtime failed to free a model", e);
        }
    }

    private OrtSession open(Path file, Device device, @Nullable TransformerSettings settings)
            throws OrtException, IOException {
        boolean auto = device.equals(Device.AUTO);
        if (device.gpu().isEmpty() && !(auto && settings != null)) {
            return create(file, OptionalInt.empty());
        }
        String obstacle;
        if (settings != null && settings.quantised()) {
            obstacle = "a quantised model runs on the CPU only";
        } else if (!OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA)) {
            obstacle = "the CPU build of ONNX Runtime is on the class path";
        } else {
            try {
                OrtSession onCuda = create(file, OptionalInt.of(device.gpu().orElse(0)));
                onGpu = true;
                announce(auto, "cuda:0, the first GPU");
                return onCuda;
            } catch (OrtException e) {
                // The GPU build lists CUDA even where there is none.
                obstacle = String.valueOf(e.getMessage()).strip();
            }
        }
        if (!auto) {
            throw new IOException("the device " + device + " cannot be used: " + obstacle + ". " + REMEDY);
        }
        announce(true, "the CPU, because " + obstacle);
        return create(file, OptionalInt.empty());
    }

    private OrtSession create(Path file, OptionalInt gpu) throws OrtException {
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            // Callers bring their own threads, so a job never uses more cores than it was given.
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            options.setMemoryPatternOptimization(false);
            if (gpu.isPresent()) {
                try (OrtCUDAProviderOptions cuda = new OrtCUDAProviderOptions(gpu.getAsInt())) {
                    // TF32 keeps only ten bits of a number, so answers would differ from the CPU's.
                    cuda.add("use_tf32", "0");
                    options.addCUDA(cuda);
                }
            }
            return environment.createSession(file.toString(), options);
        }
    }

    private static void announce(boolean auto, String choice) {
        if (auto && ANNOUNCED.add(choice)) {
            LoggerFactory.getLogger(Session.class).info("Running the model on {}", choice);
        }
    }
}
